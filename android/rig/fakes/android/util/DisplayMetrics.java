package android.util;

public final class DisplayMetrics {
    public float density;
}
