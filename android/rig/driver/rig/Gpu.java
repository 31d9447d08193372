package rig;

/** What sets a phone's graphics driver apart. The fake libraries know these by their order. */
enum Gpu {
    USUAL,
    /** EGL offers nothing to draw on. */
    NO_CONFIGURATION,
    /** The screen has ten bits of each colour. */
    TEN_BIT,
    /** A Mali-400, which has only OpenGL ES 2.0. */
    ES_2,
    /** Every framebuffer but the screen's is incomplete. */
    NO_OFFSCREEN;

    /** Call it before the game is launched. */
    void fit() {
        Native.fitGpu(ordinal());
    }
}
