package android.os;

import rig.Os;

public final class PowerManager {
    public volatile int thermalStatus;

    public int getCurrentThermalStatus() {
        Os.requireApi(29);
        return thermalStatus;
    }
}
