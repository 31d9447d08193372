package android.media;

import rig.Native;
import rig.Os;

public final class AudioManager {
    public static final int STREAM_MUSIC = 3;
    public static final int AUDIOFOCUS_GAIN = 1;
    public static final int AUDIOFOCUS_LOSS = -1;
    public static final int AUDIOFOCUS_LOSS_TRANSIENT = -2;
    public static final int AUDIOFOCUS_LOSS_TRANSIENT_CAN_DUCK = -3;
    public static final int MODE_NORMAL = 0;
    public static final int MODE_RINGTONE = 1;
    public static final int MODE_IN_CALL = 2;
    private static final int AUDIOFOCUS_REQUEST_FAILED = 0;
    private static final int AUDIOFOCUS_REQUEST_GRANTED = 1;

    /**
     * The listener that holds the audio focus, or null. A temporary loss of the focus does not
     * clear this field.
     */
    public volatile OnAudioFocusChangeListener holder;
    public volatile int mode = MODE_NORMAL;
    /**
     * Whether another app is playing music. That music stops when the game takes the audio focus.
     */
    public volatile boolean otherMusic;

    public int getMode() {
        return mode;
    }

    /** Whether any app is playing sound. As on Android, the calling app's own sound counts too. */
    public boolean isMusicActive() {
        return otherMusic || Native.runningAudioStreams() > 0;
    }

    public int requestAudioFocus(OnAudioFocusChangeListener listener, int stream, int hint) {
        Os.require(Os.inForeground, "audio focus is asked for only in the foreground");
        if (mode != MODE_NORMAL) {
            return AUDIOFOCUS_REQUEST_FAILED;
        }
        holder = listener;
        otherMusic = false;
        return AUDIOFOCUS_REQUEST_GRANTED;
    }

    public int abandonAudioFocus(OnAudioFocusChangeListener listener) {
        if (holder == listener) {
            holder = null;
        }
        return AUDIOFOCUS_REQUEST_GRANTED;
    }

    public interface OnAudioFocusChangeListener {
        void onAudioFocusChange(int change);
    }
}
