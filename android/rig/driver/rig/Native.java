package rig;

import java.nio.ByteBuffer;

/** Controls and measurements of the fake system libraries in {@code android/rig/system}. */
public final class Native {
    static {
        System.loadLibrary("fake_android");
    }

    private Native() {}

    /**
     * Loads the game's library so that its symbols resolve to the fakes in preference to the real
     * libraries.
     */
    static native boolean loadGame(int apiLevel);

    /** Ends the process with SIGKILL. */
    static native void kill();

    /**
     * Removes and returns the oldest unread logcat line, as "PRIORITY TAG: text". Returns null if
     * there is none.
     */
    static native String nextLogLine();

    static native long createWindow(int width, int height);

    static native void resizeWindow(long window, int width, int height);

    /**
     * Releases the system's reference to a window. The window cannot be drawn on, but it exists
     * while other references remain.
     */
    static native void abandonWindow(long window);

    static native int windows();

    /** Selects the fake GPU, by the ordinal of a {@link Gpu}. */
    static native void selectGpu(int gpu);

    /** The number of draw calls in the last frame. */
    static native int drawCalls();

    /**
     * The number of triangles in the last frame that was fully drawn, and not copied from a cache.
     */
    static native int triangles();

    public static native void setRefreshRate(float hertz);

    /**
     * Switches the game's clock to simulated time, which advances only when the game sleeps and by
     * fixed amounts for each frame.
     */
    static native void simulateClock();

    /**
     * Makes the next {@code count} simulated frames each take slightly longer than one refresh at
     * 60 Hz.
     */
    static native void slowFrames(int count);

    /** Resets shortestFrame, longestFrame and longestWait, which are all counted in refreshes. */
    static native void forgetFrameTimes();

    static native long shortestFrame();

    static native long longestFrame();

    /** The most refreshes that a finished frame has waited in the queue behind other frames. */
    static native long longestWait();

    /** The number of frames that have been finished, on any window. */
    static native long frames();

    /** The window that the last frame was drawn on. */
    static native long lastWindow();

    /** The kernel's id of the thread that draws. */
    static native int gameThread();

    static native int depthBits();

    /** Requests that the next frame is copied into {@code rgba}, bottom row first. */
    static native void capture(ByteBuffer rgba, int width, int height);

    static native boolean capturing();

    /** Plugs in or unplugs the audio device. Unplugging also disconnects the open streams. */
    static native void plugAudio(boolean present);

    /**
     * Sets the buffer size that the fake audio device needs, in bursts (the blocks that AAudio
     * plays at a time). A smaller buffer has an underrun at every burst.
     */
    static native void needAudioBursts(int bursts);

    static native int audioBufferBursts();

    static native long audioBurstsPlayed();

    static native int openAudioStreams();

    public static native int runningAudioStreams();

    /** The loudest sample since the last call. */
    static native float takeAudioPeak();
}
