package quad_native;

import android.view.Surface;

/**
 * The entry points of the miniquad engine that the game uses. The engine requires these names.
 *
 * <p>The engine is never told that a surface was destroyed. Without a surface it would busy-wait
 * and stop running the game, which could then neither save nor sleep. The engine releases the old
 * surface itself when it gets a new surface.
 */
public final class QuadNative {
    private QuadNative() {}

    /**
     * Starts the engine's thread. Call this only once: a second call would corrupt the engine's
     * state.
     */
    public static native void activityOnCreate(Object context);

    public static native void surfaceOnSurfaceCreated(Surface surface);

    public static native void surfaceOnSurfaceChanged(Surface surface, int width, int height);
}
