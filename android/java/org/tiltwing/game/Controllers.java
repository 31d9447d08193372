package org.tiltwing.game;

import android.content.Context;
import android.hardware.input.InputManager;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import java.util.HashSet;
import java.util.Set;

/** Passes input from gamepads and keyboards to the game. */
final class Controllers implements InputManager.InputDeviceListener {
    private final InputManager manager;
    /**
     * The device ids of known pads. They are remembered because a removed device's type cannot be
     * queried.
     */
    private final Set<Integer> pads = new HashSet<>();

    Controllers(Context application) {
        manager = (InputManager) application.getSystemService(Context.INPUT_SERVICE);
        manager.registerInputDeviceListener(this, null);
    }

    void close() {
        manager.unregisterInputDeviceListener(this);
    }

    /**
     * Returns whether the game handled the key. Android turns a pad's unhandled B button into Back.
     */
    boolean onKey(KeyEvent event) {
        boolean fromPad = isPad(event.getSource());
        if (fromPad) {
            pads.add(event.getDeviceId());
        }
        boolean down = event.getAction() == KeyEvent.ACTION_DOWN;
        return Game.onKey(event.getKeyCode(), event.getScanCode(), fromPad, down);
    }

    /** Passes a pad's axes to the game. Returns false if the event is not a pad's movement. */
    boolean onMotion(MotionEvent event) {
        if (!isPad(event.getSource()) || event.getActionMasked() != MotionEvent.ACTION_MOVE) {
            return false;
        }
        pads.add(event.getDeviceId());
        // Read both pairs of axes, because pads differ in which pair their triggers use.
        float left = Math.max(event.getAxisValue(MotionEvent.AXIS_LTRIGGER),
                event.getAxisValue(MotionEvent.AXIS_BRAKE));
        float right = Math.max(event.getAxisValue(MotionEvent.AXIS_RTRIGGER),
                event.getAxisValue(MotionEvent.AXIS_GAS));
        Game.onPadAxes(
                event.getAxisValue(MotionEvent.AXIS_X), event.getAxisValue(MotionEvent.AXIS_Y),
                event.getAxisValue(MotionEvent.AXIS_HAT_X),
                event.getAxisValue(MotionEvent.AXIS_HAT_Y), left, right);
        return true;
    }

    @Override
    public void onInputDeviceAdded(int id) {
        InputDevice device = manager.getInputDevice(id);
        if (device != null && isPad(device.getSources()) && pads.add(id)) {
            Game.onPadConnection(true);
        }
    }

    @Override
    public void onInputDeviceRemoved(int id) {
        if (pads.remove(id)) {
            Game.onPadConnection(false);
        }
    }

    @Override
    public void onInputDeviceChanged(int id) {
        // Nothing to do, because every input event says what kind of device it came from.
    }

    private static boolean isPad(int sources) {
        return (sources & InputDevice.SOURCE_GAMEPAD) == InputDevice.SOURCE_GAMEPAD
                || (sources & InputDevice.SOURCE_JOYSTICK) == InputDevice.SOURCE_JOYSTICK;
    }
}
