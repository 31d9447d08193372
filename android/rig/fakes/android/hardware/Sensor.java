package android.hardware;

public record Sensor(int getType) {
    public static final int TYPE_ACCELEROMETER = 1;
    public static final int TYPE_GYROSCOPE = 4;
    public static final int TYPE_GRAVITY = 9;
}
