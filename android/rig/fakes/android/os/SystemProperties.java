package android.os;

/** Hidden in Android, but the audio library reads it. */
public final class SystemProperties {
    public static String get(String key, String fallback) {
        return fallback;
    }
}
