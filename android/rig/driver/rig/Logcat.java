package rig;

/** What the game has said about itself. A line at the priority of an error fails the scenario. */
final class Logcat {
    private static final String PREFIX = "I Tiltwing: ";

    private static String screen = "";
    private static Tick paused;

    private Logcat() {}

    static void drain() {
        for (String line = Native.nextLogLine(); line != null; line = Native.nextLogLine()) {
            Os.require(!line.startsWith("E "), "no error is logged");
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

    /** The flight as it stood at the latest pause. */
    static Tick paused() {
        drain();
        Os.require(paused != null, "the game has logged a pause");
        return paused;
    }
}
