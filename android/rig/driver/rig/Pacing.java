package rig;

import java.util.List;

/** Scenarios that measure frame times on several displays, with the simulated clock. */
final class Pacing {
    /**
     * The number of frames to measure. A frame limiter that is wrong by 1% gains or loses a refresh
     * within this many frames.
     */
    private static final int FRAMES_WATCHED = 110;
    /**
     * How long to wait before measuring frame times, in seconds. The wait is over one second,
     * because the game needs one second without a late frame to empty the display's frame queue.
     */
    private static final double SECONDS_TO_SETTLE = 1.2;
    private static final int SLOW_FRAMES = 40;

    private final Phone phone = new Phone(Model.SMALL_PHONE);
    private final Player player = new Player(phone);

    void displays() {
        player.start();
        Native.simulateClock();
        requireEven(List.of(60), 60, 1);
        requireRecoveryAt60();
        requireEven(List.of(90), 90, 1);
        requireEven(List.of(120), 120, 2);
        requireEven(List.of(90, 60), 60, 1);
        choose(Setting.DISPLAYS_OWN_RATE);
        requireEven(List.of(60, 90, 120), 120, 1);
        choose(Setting.LIMIT_30);
        requireEven(List.of(90), 90, 3);
    }

    private void requireRecoveryAt60() {
        Native.slowFrames(1);
        Wait.frames(SLOW_FRAMES);
        Os.require(Native.longestFrame() == 2 && Native.longestWait() == 0,
                "a hitch costs one refresh and leaves no lag");

        Native.slowFrames(Integer.MAX_VALUE);
        Wait.frames(2);
        Native.forgetFrameTimes();
        Wait.frames(SLOW_FRAMES);
        Os.require(Native.shortestFrame() == 1, "a slightly slow phone does not fall to 30");
        Native.slowFrames(0);
        watch(60, 1);
    }

    private void choose(Setting limit) {
        player.pause();
        limit.choose(phone);
    }

    /**
     * Checks that on a display that supports the refresh rates {@code rates}, the game selects the
     * rate {@code hertz}, and shows every frame for exactly {@code refreshes} refreshes.
     */
    private void requireEven(List<Integer> rates, int hertz, int refreshes) {
        phone.leave();
        Os.onMain(() -> Os.DISPLAY.offer(rates));
        phone.comeBack();
        Wait.frames(2);
        // The countdown has the same frame pacing as the flight, so there is no need to wait for it
        // to end.
        phone.hands.tap(Player.MAIN_BUTTON_X, Player.MAIN_BUTTON_Y);
        Wait.until("the game leaves the pause screen", () -> !Logcat.screen().equals("pause"));
        Os.require(Os.DISPLAY.getRefreshRate() == hertz, "of " + rates + " it asks for " + hertz);
        watch(hertz, refreshes);
    }

    private static void watch(int hertz, int refreshes) {
        Wait.frames((int) (SECONDS_TO_SETTLE * hertz / refreshes));
        Native.forgetFrameTimes();
        Wait.frames(FRAMES_WATCHED);

        long shortest = Native.shortestFrame();
        long longest = Native.longestFrame();
        String found = "at %d Hz frames last %d to %d refreshes, and wait up to %d"
                .formatted(hertz, shortest, longest, Native.longestWait());
        System.out.println(found);
        Os.require(shortest == refreshes && longest == refreshes,
                "every frame lasts " + refreshes + ", but " + found);
        Os.require(Native.longestWait() == 0, "no frame waits behind another, but " + found);
    }
}
