package android.content.res;

import android.util.DisplayMetrics;
import rig.Os;

public final class Resources {
    public DisplayMetrics getDisplayMetrics() {
        DisplayMetrics metrics = new DisplayMetrics();
        metrics.density = Os.model.density();
        return metrics;
    }
}
