package rig;

/** The choices on the Display tab of Settings, by where they lie on a phone's screen. */
enum DisplayTab {
    LOW_QUALITY(0.695, 0.25),
    HIGH_QUALITY(0.865, 0.25),
    LIMIT_30(0.695, 0.41),
    DISPLAYS_OWN_RATE(0.865, 0.41);

    private final double x;
    private final double y;

    DisplayTab(double x, double y) {
        this.x = x;
        this.y = y;
    }

    /** From the pause screen, and back to it. */
    void choose(Phone phone) {
        Wait.frames(2);
        phone.hands.tap(0.69, 0.82);
        Logcat.awaitScreen("settings");
        phone.hands.tap(0.685, 0.09);
        phone.hands.tap(x, y);
        phone.back();
        Logcat.awaitScreen("pause");
    }
}
