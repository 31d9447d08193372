package org.tiltwing.game;

/**
 * The settings that the game asks its Android activity to apply. If Android replaces the activity,
 * the new activity applies the same settings.
 */
final class ActivitySettings {
    /** The frame limit that means no limit: use the display's highest refresh rate. */
    static final int NO_LIMIT = 0;

    final boolean screenOn;
    final boolean orientationLocked;
    final boolean audible;
    /** The frame rate limit, in frames a second. */
    final int frameLimit;

    ActivitySettings(boolean screenOn, boolean orientationLocked, boolean audible, int frameLimit) {
        this.screenOn = screenOn;
        this.orientationLocked = orientationLocked;
        this.audible = audible;
        this.frameLimit = frameLimit;
    }
}
