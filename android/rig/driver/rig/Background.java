package rig;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** Tells whether the game is truly asleep. Make it before the game starts its threads. */
final class Background {
    private static final File TASKS = new File("/proc/self/task");
    /** Longer than any timer that the game or its libraries are known to poll by. */
    private static final long WATCH_MILLISECONDS = 1000;
    private static final String BLOCKED = "State:\tS (sleeping)";

    private final Set<String> rigThreads = Set.of(TASKS.list());

    /** Waits for the game to settle, then watches: no frame, and not one thread wakes. */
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
        Os.require(gameThreads().containsKey("" + Native.gameThread()), "its thread was watched");
    }

    /** Each thread's state, and how often the kernel has switched away from it. */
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
