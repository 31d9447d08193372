package rig;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/**
 * Checks that the suspended game uses no processor time. Create this object before the game starts
 * its threads.
 */
final class Background {
    private static final File TASKS = new File("/proc/self/task");
    /**
     * How long the game's threads are watched. This is longer than any known polling timer in the
     * game or its libraries.
     */
    private static final long WATCH_MILLISECONDS = 1000;
    private static final String BLOCKED = "State:\tS (sleeping)";

    private final Set<String> rigThreads = Set.of(TASKS.list());

    /**
     * Waits until the game has gone to sleep, and checks that it draws no frame and that none of
     * its threads wakes.
     */
    void requireAsleep() {
        Os.require(Os.SENSORS.listener == null, "the sensor is stopped");
        Wait.until("the sound stops", () -> Native.runningAudioStreams() == 0);
        Wait.until("every thread of the game stays blocked", () -> {
            long frames = Native.frames();
            TreeMap<String, List<String>> before = gameThreads();
            Wait.milliseconds(WATCH_MILLISECONDS);
            return before.equals(gameThreads()) && frames == Native.frames()
                    && before.values().stream().allMatch(lines -> lines.contains(BLOCKED));
        });
        Os.require(gameThreads().containsKey("" + Native.gameThread()), "the game is watched");
    }

    /**
     * Returns the state and the context switch counts of each of the game's threads, by thread id.
     */
    private TreeMap<String, List<String>> gameThreads() {
        TreeMap<String, List<String>> threads = new TreeMap<>();
        for (String id : TASKS.list()) {
            try {
                if (!rigThreads.contains(id)) {
                    threads.put(id, Files.readAllLines(Path.of(TASKS.getPath(), id, "status"))
                            .stream().filter(line -> line.matches("State.*|.*_switches.*"))
                            .toList());
                }
            } catch (IOException endedMeanwhile) {
                threads.put(id, List.of());
            }
        }
        return threads;
    }
}
