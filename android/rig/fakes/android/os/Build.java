package android.os;

import rig.Os;

public final class Build {
    public static final String MANUFACTURER = "Fake";
    public static final String MODEL = "Phone";

    public static final class VERSION {
        public static final int SDK_INT = Os.API;
    }
}
