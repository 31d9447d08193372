package android.media;

import rig.Os;

public final class AudioManager {
    public static final int STREAM_MUSIC = 3;
    public static final int AUDIOFOCUS_GAIN = 1;
    public static final int AUDIOFOCUS_LOSS_TRANSIENT = -2;
    private static final int AUDIOFOCUS_REQUEST_GRANTED = 1;

    /** Who has asked for the audio focus and not given it up, or null. */
    public volatile OnAudioFocusChangeListener holder;

    public int requestAudioFocus(OnAudioFocusChangeListener listener, int stream, int hint) {
        Os.require(Os.inForeground, "audio focus is asked for only in the foreground");
        holder = listener;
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
