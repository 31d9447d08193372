package rig;

/**
 * Options on the Settings screen. Each has the screen position of its tab and of the option itself,
 * as fractions of the window.
 */
enum Setting {
    MUSIC_OFF(Tab.SOUND, 0.59, 0.25),
    EFFECTS_OFF(Tab.SOUND, 0.59, 0.41),
    ENGINE_OFF(Tab.SOUND, 0.59, 0.57),
    LOW_QUALITY(Tab.DISPLAY, 0.695, 0.25),
    HIGH_QUALITY(Tab.DISPLAY, 0.865, 0.25),
    LIMIT_30(Tab.DISPLAY, 0.695, 0.41),
    DISPLAYS_OWN_RATE(Tab.DISPLAY, 0.865, 0.41),
    DIAGNOSTICS(Tab.DISPLAY, 0.68, 0.9);

    private static final class Tab {
        static final double SOUND = 0.43;
        static final double DISPLAY = 0.545;
    }

    private final double tabX;
    private final double x;
    private final double y;

    Setting(double tabX, double x, double y) {
        this.tabX = tabX;
        this.x = x;
        this.y = y;
    }

    /** Opens Settings from the pause screen, and taps this option. */
    void tap(Phone phone) {
        Wait.frames(2);
        phone.hands.tap(0.69, 0.82);
        Logcat.awaitScreen("settings");
        phone.hands.tap(tabX, 0.09);
        phone.hands.tap(x, y);
    }

    /** Taps this option, starting from the pause screen, and then returns to the pause screen. */
    void choose(Phone phone) {
        tap(phone);
        phone.back();
        Logcat.awaitScreen("pause");
    }
}
