package org.tiltwing.game;

import android.content.Context;
import android.os.Build;
import android.provider.Settings;
import android.view.Display;
import android.view.View;

/**
 * Reports the refresh rate, the thermal status and the haptics setting to the game once a second.
 * Polling works on every Android version, while listeners do not.
 */
final class SystemStatus implements Runnable {
    private static final long PERIOD_MILLISECONDS = 1000;
    private static final int THERMAL_STATUS_NONE = 0;

    private final View view;
    private final AudioFocus audio;

    SystemStatus(View view, AudioFocus audio) {
        this.view = view;
        this.audio = audio;
    }

    void start() {
        view.postDelayed(this, 0);
    }

    void stop() {
        view.removeCallbacks(this);
    }

    @Override
    public void run() {
        // Schedule the next run first, because audio.poll() below may call stop() to cancel it.
        view.postDelayed(this, PERIOD_MILLISECONDS);
        Context context = view.getContext();
        Display display = view.getDisplay();
        int thermalStatus = Build.VERSION.SDK_INT >= NewerApis.THERMAL_STATUS
                ? NewerApis.thermalStatus(context) : THERMAL_STATUS_NONE;
        boolean haptics = Settings.System.getInt(
                context.getContentResolver(), Settings.System.HAPTIC_FEEDBACK_ENABLED, 1) != 0;
        Game.setStatus(display == null ? 0 : display.getRefreshRate(), thermalStatus, haptics);
        audio.poll();
    }
}
