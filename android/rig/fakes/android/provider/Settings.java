package android.provider;

import android.content.ContentResolver;
import rig.Os;

public final class Settings {
    public static final class System {
        public static volatile boolean touchFeedback = true;

        public static int getInt(ContentResolver resolver, String name, int fallback) {
            Os.require(name.equals("haptic_feedback_enabled"), "there is a fake of " + name);
            return touchFeedback ? 1 : 0;
        }
    }
}
