package rig;

import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A simulated gamepad. Like most pads, it reports its d-pad as a hat switch and its triggers as
 * axes.
 */
final class Pad {
    static final int BUTTON_A = 96;
    static final int BUTTON_B = 97;
    static final int BUTTON_LEFT_SHOULDER = 102;
    static final int BUTTON_START = 108;
    static final int AXIS_X = 0;
    static final int AXIS_Y = 1;
    static final int AXIS_HAT_Y = 16;
    static final int AXIS_LTRIGGER = 17;
    static final int AXIS_GAS = 22;

    private static final int ID = 7;
    /**
     * Linux's scan code for a pad's first button. It is sent for every button, to check that the
     * game ignores a pad's scan codes.
     */
    private static final int SCAN_CODE = 0x130;
    private static final int KEY_SOURCE = InputDevice.SOURCE_KEYBOARD | InputDevice.SOURCE_GAMEPAD;

    private final Phone phone;
    private final Map<Integer, Float> axes = new HashMap<>();

    Pad(Phone phone) {
        this.phone = phone;
        Os.INPUT.devices.put(ID, new InputDevice(KEY_SOURCE | InputDevice.SOURCE_JOYSTICK));
    }

    void disconnect() {
        Os.INPUT.devices.remove(ID);
        Os.onMain(() -> Os.INPUT.listener.onInputDeviceRemoved(ID));
    }

    void press(int button) {
        hold(button, true);
        hold(button, false);
        Wait.frames(2);
    }

    void hold(int button, boolean down) {
        int action = down ? KeyEvent.ACTION_DOWN : KeyEvent.ACTION_UP;
        // The game must handle every button, because Android turns an unhandled B into Back.
        Os.require(phone.sendKey(new KeyEvent(action, button, SCAN_CODE, KEY_SOURCE, ID)),
                "the game takes the pad's button " + button);
    }

    /** Moves an axis to this value and then back to zero. */
    void flick(int axis, double value) {
        move(axis, value);
        move(axis, 0);
        Wait.frames(2);
    }

    void move(int axis, double value) {
        axes.put(axis, (float) value);
        MotionEvent event = new MotionEvent(MotionEvent.ACTION_MOVE, 0, List.of(),
                InputDevice.SOURCE_JOYSTICK, ID, Map.copyOf(axes));
        Os.onMain(() -> Os.require(
                phone.activity.dispatchGenericMotionEvent(event), "the game takes the pad's axes"));
    }
}
