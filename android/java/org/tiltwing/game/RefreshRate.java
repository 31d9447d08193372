package org.tiltwing.game;

import android.os.Build;
import android.view.Display;
import android.view.Surface;
import android.view.Window;
import android.view.WindowManager;

/** Asks the display for a refresh rate that suits the game's frame limit. The system may refuse. */
final class RefreshRate {
    private static final float NO_PREFERENCE = 0;
    /** The allowed error in refreshes per frame, so that a display of 59.94 Hz counts as 60 Hz. */
    private static final float TOLERANCE = 0.02f;

    private RefreshRate() {}

    // Some SDKs deprecate getSupportedRefreshRates, but it lists exactly the rates that a window
    // may request.
    @SuppressWarnings("deprecation")
    static void request(Window window, Display display, Surface surface, int frameLimit) {
        float[] rates = display.getSupportedRefreshRates();
        boolean unlimited = frameLimit == ActivitySettings.NO_LIMIT;
        if (Build.VERSION.SDK_INT >= NewerApis.FRAME_RATE) {
            NewerApis.setFrameRate(surface, unlimited ? highest(rates) : frameLimit);
        } else {
            // This older API accepts only a rate that the display supports.
            WindowManager.LayoutParams attributes = window.getAttributes();
            attributes.preferredRefreshRate =
                    unlimited ? highest(rates) : lowestMultiple(rates, frameLimit);
            window.setAttributes(attributes);
        }
    }

    private static float highest(float[] rates) {
        float highest = NO_PREFERENCE;
        for (float rate : rates) {
            highest = Math.max(highest, rate);
        }
        return highest;
    }

    private static float lowestMultiple(float[] rates, int frameLimit) {
        float lowest = NO_PREFERENCE;
        for (float rate : rates) {
            float refreshes = rate / frameLimit;
            boolean isWhole = Math.abs(refreshes - Math.round(refreshes)) < TOLERANCE;
            if (isWhole && (lowest == NO_PREFERENCE || rate < lowest)) {
                lowest = rate;
            }
        }
        return lowest;
    }
}
