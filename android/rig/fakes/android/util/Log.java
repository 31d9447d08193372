package android.util;

import rig.Os;

public final class Log {
    public static int e(String tag, String message, Throwable cause) {
        throw Os.fault("the app logged an error: " + message + ": " + cause);
    }
}
