package rig;

import java.util.ArrayList;
import java.util.List;

/** Reads the game's log. Any line with error priority fails the scenario. */
final class Logcat {
    private static final String PREFIX = "I Tiltwing: ";

    private static String screen = "";
    private static Tick paused;
    private static final List<String> LINES = new ArrayList<>();

    private Logcat() {}

    static void drain() {
        for (String line = Native.nextLogLine(); line != null; line = Native.nextLogLine()) {
            Os.require(!line.startsWith("E "), "no error is logged");
            LINES.add(line);
            if (line.startsWith(PREFIX + "screen ")) {
                screen = line.substring(line.lastIndexOf(' ') + 1);
            } else if (line.startsWith(PREFIX + "paused ")) {
                paused = new Tick(line);
            }
        }
    }

    static String screen() {
        drain();
        return screen;
    }

    static void awaitScreen(String name) {
        Wait.until("the screen becomes " + name, () -> screen().equals(name));
    }

    /**
     * Waits for a log line with this prefix, and returns the rest of the line. That line and all
     * earlier lines are discarded.
     */
    static String await(String start) {
        Wait.until("the game logs " + start,
                () -> LINES.stream().anyMatch(line -> line.startsWith(PREFIX + start)));
        String line;
        do {
            line = LINES.remove(0);
        } while (!line.startsWith(PREFIX + start));
        return line.substring((PREFIX + start).length());
    }

    /** Returns the flight's state at the latest pause. */
    static Tick paused() {
        drain();
        Os.require(paused != null, "the game has logged a pause");
        return paused;
    }
}
