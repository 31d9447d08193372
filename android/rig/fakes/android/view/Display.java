package android.view;

import rig.Os;

public final class Display {
    public int getRotation() {
        return Os.rotation;
    }
}
