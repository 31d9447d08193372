package org.tiltwing.game;

import android.content.Context;
import android.view.Surface;
import java.io.File;
import quad_native.QuadNative;

/**
 * The Rust game as Java sees it. It lives as long as the process and outlives activities. Its other
 * half is {@code src/platform/android}.
 */
final class Game {
    /** The activity that the game's requests go to, or null between activities. */
    private static volatile GameActivity activity;

    private static boolean prepared;
    private static boolean running;

    static {
        System.loadLibrary("tiltwing");
    }

    private Game() {}

    static void attach(GameActivity created, boolean hasTiltSensor) {
        activity = created;
        if (!prepared) {
            prepared = true;
            File shared = created.getExternalFilesDir(null);
            prepare(created.getApplicationContext(), created.getFilesDir().getPath(),
                    shared == null ? "" : shared.getPath(),
                    created.getIntent().getBooleanExtra("trace", false), hasTiltSensor);
        }
    }

    static void detach(GameActivity destroyed) {
        if (activity == destroyed) {
            activity = null;
        }
    }

    /** Gives the engine a surface, or the new size of the one it has. */
    static void show(Context application, Surface surface, boolean isNew, int width, int height) {
        // The engine spins until its first surface comes, so it is started no sooner than that.
        if (!running) {
            running = true;
            QuadNative.activityOnCreate(application);
        }
        if (isNew) {
            QuadNative.surfaceOnSurfaceCreated(surface);
        }
        QuadNative.surfaceOnSurfaceChanged(surface, width, height);
        redraw();
    }

    /** The shared folder holds the player's levels and any trace. It is "" if there is none. */
    private static native void prepare(Context application, String dataFolder, String sharedFolder,
            boolean traces, boolean hasTiltSensor);

    /** Resumes or suspends the game. */
    static native void setActive(boolean active);

    /** Lets a suspended game draw a few frames. */
    private static native void redraw();

    /** Waits, briefly, until a suspended game has saved and has stopped drawing. */
    static native void awaitSleep();

    static native void setDisplay(float density, int left, int top, int right, int bottom);

    /** A sensor sample in m/s^2, with the display's rotation in quarter turns. */
    static native void onMotion(float x, float y, float z, int rotation);

    /** One finger's news. The action is MotionEvent's DOWN, UP, MOVE or CANCEL. */
    static native void onTouch(int id, int action, float x, float y);

    static native void onBack();

    /** Called from the game's thread, with one of GameActivity's REQUEST constants. */
    private static void request(final int request) {
        final GameActivity target = activity;
        if (target != null) {
            target.runOnUiThread(new Runnable() {
                @Override
                public void run() {
                    target.serve(request);
                }
            });
        }
    }
}
