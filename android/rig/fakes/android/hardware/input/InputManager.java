package android.hardware.input;

import android.os.Handler;
import android.view.InputDevice;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import rig.Os;

public final class InputManager {
    public final Map<Integer, InputDevice> devices = new ConcurrentHashMap<>();
    /** The registered listener, or null if there is none. */
    public volatile InputDeviceListener listener;

    public InputDevice getInputDevice(int id) {
        return devices.get(id);
    }

    public void registerInputDeviceListener(InputDeviceListener added, Handler handler) {
        Os.requireMainThread();
        Os.require(listener == null, "the last listener was unregistered");
        listener = added;
    }

    public void unregisterInputDeviceListener(InputDeviceListener removed) {
        if (listener == removed) {
            listener = null;
        }
    }

    public interface InputDeviceListener {
        void onInputDeviceAdded(int id);

        void onInputDeviceRemoved(int id);

        void onInputDeviceChanged(int id);
    }
}
