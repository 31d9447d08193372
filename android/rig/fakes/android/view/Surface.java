package android.view;

import rig.Os;

/** A fake surface. The fake {@code ANativeWindow_fromSurface} reads its {@code window} field. */
public record Surface(long window) {
    public void setFrameRate(float frameRate, int compatibility) {
        Os.requireApi(30);
        Os.require(compatibility == 0, "a game's rate is not fixed, as a film's is");
        Os.DISPLAY.request(frameRate);
    }

    /** Releases the surface, which cancels its request for a frame rate. */
    public void release() {
        if (Os.API >= 30) {
            Os.DISPLAY.request(0);
        }
    }
}
