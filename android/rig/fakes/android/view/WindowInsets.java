package android.view;

import rig.Os;

public record WindowInsets(
        int getSystemWindowInsetLeft,
        int getSystemWindowInsetTop,
        int getSystemWindowInsetRight,
        int getSystemWindowInsetBottom,
        DisplayCutout cutout) {

    /** Null where there is no cut-out. */
    public DisplayCutout getDisplayCutout() {
        Os.requireApi(28);
        return cutout;
    }
}
