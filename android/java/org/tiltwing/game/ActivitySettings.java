package org.tiltwing.game;

/**
 * The game's settings for its activity. They also apply to later activities, until the game changes
 * them.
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
