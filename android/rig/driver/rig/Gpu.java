package rig;

/**
 * The kinds of graphics driver that the test harness can fake. The fake libraries identify each
 * kind by its ordinal.
 */
enum Gpu {
    USUAL,
    /** EGL offers no configuration, so the game cannot create a surface. */
    NO_CONFIGURATION,
    /** The screen has ten bits for each colour channel. */
    TEN_BIT,
    /** The GPU is a Mali-400, which supports only OpenGL ES 2.0. */
    ES_2,
    /** Every off-screen framebuffer is reported as incomplete. */
    NO_OFFSCREEN;

    /** Makes the fake phone use this GPU. Call this before the game is launched. */
    void select() {
        Native.selectGpu(ordinal());
    }
}
