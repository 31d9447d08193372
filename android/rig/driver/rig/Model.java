package rig;

import android.hardware.Sensor;
import java.util.Set;

/**
 * A simulated device. Sizes are in pixels, and are small because a software renderer draws every
 * frame.
 *
 * @param landscape the display's rotation, in quarter turns, when the game starts
 * @param cutout how far the camera's cut-out reaches in from the device's top edge
 */
public record Model(
        int width, int height, float density, int landscape, int cutout, Set<Integer> sensors) {
    private static final Set<Integer> ALL_SENSORS =
            Set.of(Sensor.TYPE_ACCELEROMETER, Sensor.TYPE_GYROSCOPE, Sensor.TYPE_GRAVITY);

    static final Model PHONE = new Model(600, 270, 0.75f, 1, 24, ALL_SENSORS);
    /** The phone with fewer pixels, for scenarios that do not check the picture. */
    static final Model SMALL_PHONE = new Model(400, 180, 0.5f, 1, 16, ALL_SENSORS);
    /** The phone with more pixels, for scenarios whose screenshots must be readable. */
    static final Model SHARP_PHONE = new Model(800, 360, 1, 1, 32, ALL_SENSORS);
    /** The phone with a screen that has more rows of pixels than low quality draws. */
    static final Model DENSE_PHONE = new Model(1760, 792, 2.2f, 1, 70, ALL_SENSORS);
    /**
     * A tablet whose natural orientation is landscape, and whose only sensor is an accelerometer.
     */
    static final Model TABLET = new Model(512, 384, 0.5f, 0, 0, Set.of(Sensor.TYPE_ACCELEROMETER));
    static final Model WITHOUT_SENSORS = new Model(480, 270, 0.75f, 1, 0, Set.of());
}
