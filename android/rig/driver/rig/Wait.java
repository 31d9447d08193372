package rig;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Waits for conditions. Scenarios check what the game does and never how fast, so they also pass on
 * a busy machine.
 */
final class Wait {
    private static final long TIMEOUT_NANOS = 180_000_000_000L;
    private static final long POLL_MILLISECONDS = 4;

    private Wait() {}

    static void until(String claim, BooleanSupplier holds) {
        long start = System.nanoTime();
        while (!holds.getAsBoolean()) {
            Os.require(System.nanoTime() - start < TIMEOUT_NANOS, claim);
            Logcat.drain();
            milliseconds(POLL_MILLISECONDS);
        }
    }

    static void frames(int count) {
        long wanted = Native.frames() + count;
        until("the game draws", () -> Native.frames() >= wanted);
    }

    static void milliseconds(long count) {
        long end = System.nanoTime() + count * 1_000_000;
        while (end - System.nanoTime() > 0) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }
}
