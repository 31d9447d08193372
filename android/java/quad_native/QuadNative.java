package quad_native;

import android.view.Surface;

/**
 * The entry points of miniquad that the game uses. The engine fixes these names.
 *
 * <p>The engine is never told that a surface has gone. Without one it would spin at full speed and
 * stop running the game, which could then neither save nor sleep. It drops the old surface by
 * itself when it gets the next.
 */
public final class QuadNative {
    private QuadNative() {}

    /** Starts the engine's thread. A second call would corrupt the first engine's state. */
    public static native void activityOnCreate(Object context);

    public static native void surfaceOnSurfaceCreated(Surface surface);

    public static native void surfaceOnSurfaceChanged(Surface surface, int width, int height);
}
