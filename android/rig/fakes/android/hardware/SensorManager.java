package android.hardware;

import rig.Os;

public final class SensorManager {
    private static final int SHORTEST_PERIOD_WITHOUT_PERMISSION = 5000;

    /** The registered listener, or null if there is none. */
    public volatile SensorEventListener listener;

    public Sensor getDefaultSensor(int type) {
        return Os.model.sensors().contains(type) ? new Sensor(type) : null;
    }

    public boolean registerListener(SensorEventListener added, Sensor sensor, int period) {
        Os.require(sensor.getType() != Sensor.TYPE_GYROSCOPE, "the sensor measures gravity");
        Os.require(period >= SHORTEST_PERIOD_WITHOUT_PERMISSION, "the rate needs no permission");
        Os.require(listener == null, "the last listener was unregistered");
        listener = added;
        return true;
    }

    public void unregisterListener(SensorEventListener removed) {
        if (listener == removed) {
            listener = null;
        }
    }
}
