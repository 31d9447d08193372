package rig;

import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.view.InputDevice;
import android.view.MotionEvent;
import android.view.MotionEvent.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Simulates the player's hands, which tilt and touch the device. Positions are fractions of the
 * window, from its top left corner.
 */
final class Hands {
    private static final double GRAVITY = 9.80665;
    private static final long SAMPLE_MILLISECONDS = 10;

    /** How far the device's right side is lowered, in degrees. */
    volatile double roll;
    /** How far the screen is raised from flat towards the player, in degrees. */
    volatile double pitch = 45;
    /** The display's rotation, in quarter turns, that is the right way up for the player. */
    volatile int grip;

    private final Phone phone;
    private final List<Pointer> fingers = new ArrayList<>();

    Hands(Phone phone) {
        this.phone = phone;
        Os.repeat(SAMPLE_MILLISECONDS, () -> {
            phone.followGravity();
            sample();
        });
    }

    /**
     * Sends one sensor sample. Android's sensor reports the direction away from the ground, along
     * the device's own axes.
     */
    private void sample() {
        SensorEventListener listener = Os.SENSORS.listener;
        if (listener == null) {
            return;
        }
        double level = GRAVITY * Math.cos(Math.toRadians(roll));
        double right = -GRAVITY * Math.sin(Math.toRadians(roll));
        double up = level * Math.sin(Math.toRadians(pitch));
        double turn = grip * Math.PI / 2;
        listener.onSensorChanged(new SensorEvent(new float[] {
            (float) (right * Math.cos(turn) + up * Math.sin(turn)),
            (float) (up * Math.cos(turn) - right * Math.sin(turn)),
            (float) (level * Math.cos(Math.toRadians(pitch))),
        }));
    }

    void tap(double x, double y) {
        press(0, x, y);
        lift(0);
    }

    void press(int id, double x, double y) {
        fingers.add(pointer(id, x, y));
        send(fingers.size() == 1 ? MotionEvent.ACTION_DOWN : MotionEvent.ACTION_POINTER_DOWN, id);
    }

    void slide(int id, double x, double y) {
        fingers.set(indexOf(id), pointer(id, x, y));
        send(MotionEvent.ACTION_MOVE, fingers.get(0).id());
    }

    void lift(int id) {
        send(fingers.size() == 1 ? MotionEvent.ACTION_UP : MotionEvent.ACTION_POINTER_UP, id);
        fingers.remove(indexOf(id));
    }

    /** Presses or lifts a finger. Does nothing if the finger is already in that state. */
    void hold(int id, boolean down, double x, double y) {
        if (down && indexOf(id) < 0) {
            press(id, x, y);
        } else if (!down && indexOf(id) >= 0) {
            lift(id);
        }
    }

    void cancel() {
        send(MotionEvent.ACTION_CANCEL, fingers.get(0).id());
        fingers.clear();
    }

    /**
     * Lifts all fingers without telling the app, as happens when another window has taken the
     * touches.
     */
    void liftWithoutEvent() {
        fingers.clear();
    }

    private Pointer pointer(int id, double x, double y) {
        return new Pointer(id, (float) (x * phone.width), (float) (y * phone.height));
    }

    private int indexOf(int id) {
        return fingers.stream().map(Pointer::id).toList().indexOf(id);
    }

    private void send(int action, int id) {
        MotionEvent event = new MotionEvent(action, indexOf(id), List.copyOf(fingers),
                InputDevice.SOURCE_TOUCHSCREEN, 1, Map.of());
        Os.onMain(() -> Os.require(phone.view().onTouchEvent(event), "the view takes the touch"));
    }
}
