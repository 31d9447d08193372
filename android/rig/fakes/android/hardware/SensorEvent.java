package android.hardware;

public final class SensorEvent {
    public final float[] values;

    public SensorEvent(float[] values) {
        this.values = values;
    }
}
