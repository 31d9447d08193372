package rig;

import java.nio.ByteBuffer;

/** The controls and gauges of the fake system libraries in {@code android/rig/system}. */
public final class Native {
    static {
        System.loadLibrary("fake_android");
    }

    private Native() {}

    /** Loads the game's library so that it binds to the fakes before this machine's libraries. */
    static native boolean loadGame(int apiLevel);

    /** Ends the process with SIGKILL. */
    static native void kill();

    /** The oldest logcat line not yet taken, as "PRIORITY TAG: text", or null. */
    static native String nextLogLine();

    static native long createWindow(int width, int height);

    static native void resizeWindow(long window, int width, int height);

    /** The system lets go of the window. It lives on, unusable, while anything refers to it. */
    static native void abandonWindow(long window);

    static native int windows();

    /** Takes a {@link Gpu}'s ordinal. */
    static native void fitGpu(int gpu);

    /** In the last frame. */
    static native int drawCalls();

    /** In the last frame that was drawn in full. */
    static native int triangles();

    public static native void setRefreshRate(float hertz);

    /** From now on the game's clock moves only as it sleeps, and by set amounts as it draws. */
    static native void simulateClock();

    /** Has this many simulated frames each take a little more than a refresh at 60 Hz. */
    static native void slowFrames(int count);

    /** Starts the next three afresh. They count refreshes. */
    static native void forgetFrameTimes();

    static native long shortestFrame();

    static native long longestFrame();

    /** The most that a finished frame has let pass, in the queue behind others. */
    static native long longestWait();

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

    /** From now on a buffer of fewer bursts has an underrun at every one. */
    static native void needAudioBursts(int bursts);

    static native int audioBufferBursts();

    static native long audioBurstsPlayed();

    static native int openAudioStreams();

    public static native int runningAudioStreams();

    /** The loudest sample since the last call. */
    static native float takeAudioPeak();
}
