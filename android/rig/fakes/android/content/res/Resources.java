package android.content.res;

import android.util.DisplayMetrics;
import rig.Os;

public final class Resources {
    public Configuration getConfiguration() {
        return Os.CONFIGURATION;
    }

    public DisplayMetrics getDisplayMetrics() {
        DisplayMetrics metrics = new DisplayMetrics();
        metrics.density = Os.model.density();
        return metrics;
    }
}
