package rig;

import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A paired gamepad. Like most, it has a hat for its d-pad and axes for its triggers. */
final class Pad {
    static final int BUTTON_A = 96;
    static final int BUTTON_B = 97;
    static final int BUTTON_START = 108;
    static final int AXIS_X = 0;
    static final int AXIS_Y = 1;
    static final int AXIS_HAT_X = 15;
    static final int AXIS_HAT_Y = 16;
    static final int AXIS_LTRIGGER = 17;
    static final int AXIS_GAS = 22;

    private static final int ID = 7;
    /** Linux's code for a pad's first button. The game should not go by it. */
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
        for (int action : new int[] {KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP}) {
            // For a B that the app does not take, Android sends Back.
            Os.require(phone.sendKey(new KeyEvent(action, button, SCAN_CODE, KEY_SOURCE, ID)),
                    "the game takes the pad's button " + button);
        }
        Wait.frames(2);
    }

    /** Moves an axis and lets it spring back. */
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
