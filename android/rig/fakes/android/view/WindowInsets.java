package android.view;

import rig.Os;

public record WindowInsets(
        int getSystemWindowInsetLeft,
        int getSystemWindowInsetTop,
        int getSystemWindowInsetRight,
        int getSystemWindowInsetBottom,
        DisplayCutout cutout) {

    /** Returns the display's cut-out, or null if it has none. */
    public DisplayCutout getDisplayCutout() {
        Os.requireApi(28);
        return cutout;
    }
}
