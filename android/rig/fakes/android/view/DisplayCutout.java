package android.view;

public record DisplayCutout(
        int getSafeInsetLeft, int getSafeInsetTop, int getSafeInsetRight, int getSafeInsetBottom) {}
