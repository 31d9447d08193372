package org.tiltwing.game;

import android.content.Context;
import android.hardware.Sensor;
import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.hardware.SensorManager;
import android.view.Display;
import android.view.View;

/** Passes raw samples of gravity to the game, between calls to start and stop. */
final class TiltSensor implements SensorEventListener {
    /**
     * The time between samples, which gives 100 Hz. A rate above 200 Hz would need a permission.
     */
    private static final int PERIOD_MICROSECONDS = 10_000;

    private final SensorManager manager;
    private final Sensor sensor;
    private final View view;

    TiltSensor(Context context, View view) {
        this.view = view;
        manager = (SensorManager) context.getSystemService(Context.SENSOR_SERVICE);
        sensor = manager == null ? null : best(manager);
    }

    /**
     * Chooses the gravity sensor if the device has a gyroscope, and otherwise the accelerometer.
     * The gravity sensor is steadier, but without a gyroscope it is only a slow average.
     */
    private static Sensor best(SensorManager manager) {
        Sensor gravity = manager.getDefaultSensor(Sensor.TYPE_GRAVITY);
        if (gravity != null && manager.getDefaultSensor(Sensor.TYPE_GYROSCOPE) != null) {
            return gravity;
        }
        return manager.getDefaultSensor(Sensor.TYPE_ACCELEROMETER);
    }

    /** Returns the chosen sensor's TYPE constant, or 0 if the device has no sensor. */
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
        // Read the rotation for every sample, because Android sends no event when the phone turns
        // from one landscape orientation to the other.
        Display display = view.getDisplay();
        if (display != null) {
            Game.onMotion(event.values[0], event.values[1], event.values[2], display.getRotation());
        }
    }

    @Override
    public void onAccuracyChanged(Sensor changed, int accuracy) {
        // Nothing to do. The game's calibration removes a sensor's bias, so the accuracy does not
        // matter.
    }
}
