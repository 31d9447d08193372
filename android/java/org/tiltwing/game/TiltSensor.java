package org.tiltwing.game;

import android.content.Context;
import android.hardware.Sensor;
import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.hardware.SensorManager;
import android.view.Display;
import android.view.View;

/** Passes raw samples of gravity to the game, while it is started. */
final class TiltSensor implements SensorEventListener {
    /** 100 Hz. Faster than 200 Hz would need a permission. */
    private static final int PERIOD_MICROSECONDS = 10_000;

    private final SensorManager manager;
    private final Sensor sensor;
    private final View view;

    TiltSensor(Context context, View view) {
        this.view = view;
        manager = (SensorManager) context.getSystemService(Context.SENSOR_SERVICE);
        sensor = manager == null ? null : best(manager);
    }

    /** Gravity is the steadier signal, but with no gyroscope it is only a slow average. */
    private static Sensor best(SensorManager manager) {
        Sensor gravity = manager.getDefaultSensor(Sensor.TYPE_GRAVITY);
        if (gravity != null && manager.getDefaultSensor(Sensor.TYPE_GYROSCOPE) != null) {
            return gravity;
        }
        return manager.getDefaultSensor(Sensor.TYPE_ACCELEROMETER);
    }

    /** One of Sensor's TYPE constants, or 0 if there is none. */
    int type() {
        return exists() ? sensor.getType() : 0;
    }

    private boolean exists() {
        return sensor != null;
    }

    void start() {
        if (exists()) {
            manager.registerListener(this, sensor, PERIOD_MICROSECONDS);
        }
    }

    void stop() {
        if (exists()) {
            manager.unregisterListener(this);
        }
    }

    @Override
    public void onSensorChanged(SensorEvent event) {
        // Turning the phone from one landscape to the other sends no notice, so ask every time.
        Display display = view.getDisplay();
        if (display != null) {
            Game.onMotion(event.values[0], event.values[1], event.values[2], display.getRotation());
        }
    }

    @Override
    public void onAccuracyChanged(Sensor changed, int accuracy) {
        // Calibration takes out a sensor's bias, so its accuracy makes no difference.
    }
}
