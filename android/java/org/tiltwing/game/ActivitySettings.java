package org.tiltwing.game;

/** What the game wants of whichever activity shows it, for as long as it does not say otherwise. */
final class ActivitySettings {
    /** In place of a frame limit: the display's highest rate. */
    static final int NO_LIMIT = 0;

    final boolean screenOn;
    final boolean orientationLocked;
    final boolean audible;
    /** In frames a second. */
    final int frameLimit;

    ActivitySettings(boolean screenOn, boolean orientationLocked, boolean audible, int frameLimit) {
        this.screenOn = screenOn;
        this.orientationLocked = orientationLocked;
        this.audible = audible;
        this.frameLimit = frameLimit;
    }
}
