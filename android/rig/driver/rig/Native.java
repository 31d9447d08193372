package rig;

import java.nio.ByteBuffer;

/** The controls and gauges of the fake system libraries in {@code android/rig/system}. */
final class Native {
    static {
        System.loadLibrary("fake_android");
    }

    private Native() {}

    /** Loads the game's library so that it binds to the fakes before this machine's libraries. */
    static native boolean loadGame();

    /** Ends the process with SIGKILL. */
    static native void kill();

    /** The oldest logcat line not yet taken, as "PRIORITY TAG: text", or null. */
    static native String nextLogLine();

    static native long createWindow(int width, int height);

    static native void resizeWindow(long window, int width, int height);

    /** The system lets go of the window. It lives on, unusable, while anything refers to it. */
    static native void abandonWindow(long window);

    static native int windows();

    static native void breakGraphics();

    /** How many frames have been finished, on any window. */
    static native long frames();

    /** The window that the last frame went to. */
    static native long lastWindow();

    /** The kernel's id of the thread that draws. */
    static native int gameThread();

    static native int depthBits();

    /** Has the next frame copied into {@code rgba}, bottom row first. */
    static native void capture(ByteBuffer rgba, int width, int height);

    static native boolean capturing();

    /** Unplugging also disconnects the open streams. */
    static native void plugAudio(boolean present);

    static native int openAudioStreams();

    static native int runningAudioStreams();

    /** The loudest sample since the last call. */
    static native float takeAudioPeak();
}
