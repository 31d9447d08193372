package android.view;

/** The fake {@code ANativeWindow_fromSurface} reads the window from here. */
public record Surface(long window) {}
