package org.tiltwing.game;

import android.content.Context;
import android.os.Build;
import android.view.Surface;
import quad_native.QuadNative;

/**
 * Java's interface to the Rust game. The game lives as long as the process, so it outlives
 * activities. The native methods are implemented in {@code src/platform/android}.
 */
final class Game {
    /** The activity that the game's requests go to, or null between activities. */
    private static volatile GameActivity activity;
    /** The game's latest settings for the activity, or null until the game has sent any. */
    private static volatile ActivitySettings settings;
    /** The message that says why the game cannot run, or null if nothing has failed. */
    private static volatile String failure;

    private static boolean running;

    static {
        System.loadLibrary("tiltwing");
    }

    private Game() {}

    static void attach(GameActivity created, int sensorType) {
        activity = created;
        prepare(created.getApplicationContext(),
                created.getIntent().getBooleanExtra("trace", false), sensorType,
                Build.VERSION.SDK_INT, Build.MANUFACTURER + " " + Build.MODEL);
    }

    static void detach(GameActivity destroyed) {
        if (activity == destroyed) {
            activity = null;
        }
    }

    static ActivitySettings settings() {
        return settings;
    }

    static String failure() {
        return failure;
    }

    /** Gives the engine a new surface, or the new size of its current surface. */
    static void show(Context application, Surface surface, boolean isNew, int width, int height) {
        // Start the engine only now, because it busy-waits until it gets its first surface.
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

    /**
     * Gives the game the application context and facts about the device. Only the values from the
     * first call are kept.
     */
    private static native void prepare(
            Context application, boolean traces, int sensorType, int apiLevel, String model);

    /** Resumes or suspends the game. */
    static native void setActive(boolean active);

    /** Lets a suspended game draw a few frames. */
    private static native void redraw();

    /** Waits, with a short timeout, until a suspended game has saved and has stopped drawing. */
    static native void awaitSleep();

    static native void setDisplay(float density, int left, int top, int right, int bottom);

    /**
     * Reports the system's status. The refresh rate is in Hz, or 0 if it is unknown. The thermal
     * status is one of PowerManager's constants.
     */
    static native void setStatus(float refreshRate, int thermalStatus, boolean haptics);

    /**
     * Tells the game to play all its sound, mute its music, lower its volume or be silent. The
     * value is one of AudioFocus's SHARE constants.
     */
    static native void setAudioShare(int share);

    /** Whether the game has an audio stream playing, even at zero volume. */
    static native boolean isSounding();

    static native void onHeadphonesOut();

    /** Reports a sensor sample in m/s^2, with the display's rotation in quarter turns. */
    static native void onMotion(float x, float y, float z, int rotation);

    /** Reports a change of one finger. The action is MotionEvent's DOWN, UP, MOVE or CANCEL. */
    static native void onTouch(int id, int action, float x, float y);

    static native void onBack();

    /** Gives the game text that the player has pasted or shared, as UTF-8. */
    static native void onReceived(byte[] bytes);

    /** Returns the size limit in bytes for the file at this path, judged by its first bytes. */
    static native long receiveLimit(String path);

    /**
     * Gives the game the path of a copy of the player's file. The game reads the file before this
     * call returns.
     */
    static native void onReceivedFile(String path);

    /** Reports the result of saving a file: an error message, or "" on success. */
    static native void onFileSaved(String failure);

    static native void onNotReceived(String cause);

    /** Gives the game the text that the player entered in the text box. */
    static native void onAnswer(String text);

    /** Reports a key press or release. Returns whether the game recognises the key. */
    static native boolean onKey(int keyCode, int scanCode, boolean fromPad, boolean down);

    static native void onPadAxes(
            float x, float y, float hatX, float hatY, float leftTrigger, float rightTrigger);

    static native void onPadConnection(boolean connected);

    // The methods below are called from Rust, on the game's thread.

    private static void apply(boolean screenOn, boolean locked, boolean audible, int frameLimit) {
        settings = new ActivitySettings(screenOn, locked, audible, frameLimit);
        tellActivity();
    }

    private static void fail(String text) {
        failure = text;
        tellActivity();
    }

    private static void tellActivity() {
        final GameActivity target = activity;
        if (target != null) {
            target.runOnUiThread(new Runnable() {
                @Override
                public void run() {
                    target.followGame();
                }
            });
        }
    }

    private static void request(final int request, final String text) {
        final GameActivity target = activity;
        if (target != null) {
            target.runOnUiThread(new Runnable() {
                @Override
                public void run() {
                    target.serve(request, text);
                }
            });
        }
    }
}
