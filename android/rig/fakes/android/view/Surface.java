package android.view;

import rig.Os;

/** The fake {@code ANativeWindow_fromSurface} reads the window from here. */
public record Surface(long window) {
    public void setFrameRate(float frameRate, int compatibility) {
        Os.requireApi(30);
        Os.require(compatibility == 0, "a game's rate is not fixed, as a film's is");
        Os.DISPLAY.request(frameRate);
    }

    /** What was asked for a surface ends with it. */
    public void release() {
        if (Os.API >= 30) {
            Os.DISPLAY.request(0);
        }
    }
}
