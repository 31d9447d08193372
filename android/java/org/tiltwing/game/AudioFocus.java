package org.tiltwing.game;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.media.AudioManager;

/** Shares the speaker with other apps. The focus is never taken from the player's own music. */
final class AudioFocus extends BroadcastReceiver
        implements AudioManager.OnAudioFocusChangeListener {
    interface Listener {
        /** A call or an alarm has begun, or has ended. */
        void onInterruption(boolean present);
    }

    // The same numbers as in `set_audio_share`, in src/platform/android/bridge.rs.
    private static final int SHARE_ALL = 0;
    private static final int SHARE_NO_MUSIC = 1;
    private static final int SHARE_DUCKED = 2;
    private static final int SHARE_SILENT = 3;

    private final Context application;
    private final AudioManager manager;
    private final Listener listener;

    private boolean started;
    private boolean audible;
    private boolean otherMusic;
    private boolean held;
    private boolean ringing;

    AudioFocus(Context application, Listener listener) {
        this.application = application;
        this.listener = listener;
        manager = (AudioManager) application.getSystemService(Context.AUDIO_SERVICE);
    }

    /** Android counts the game's own sound as music, so its answer holds only in silence. */
    void listenForMusic() {
        boolean music = manager.isMusicActive();
        if (!Game.isSounding()) {
            otherMusic = music;
        }
    }

    /** Call it before the game resumes. */
    void start() {
        started = true;
        application.registerReceiver(
                this, new IntentFilter(AudioManager.ACTION_AUDIO_BECOMING_NOISY));
        listenForMusic();
        // After an interruption the focus may be another's, which only asking again will show.
        abandon();
        update();
    }

    /** The game stays in line for the focus, which is how the end of a call is heard of. */
    void stop() {
        started = false;
        application.unregisterReceiver(this);
    }

    void abandon() {
        held = false;
        manager.abandonAudioFocus(this);
    }

    void setAudible(boolean isAudible) {
        audible = isAudible;
        update();
    }

    /** Asks again for a focus that was refused, and notices a call even without the focus. */
    void poll() {
        update();
        boolean rang = ringing;
        ringing = manager.getMode() == AudioManager.MODE_RINGTONE;
        if (ringing && !rang && !held) {
            listener.onInterruption(true);
        }
    }

    private void update() {
        if (!started) {
            return;
        }
        if (otherMusic || !audible) {
            if (held) {
                abandon();
            }
            boolean inCall = manager.getMode() == AudioManager.MODE_IN_CALL;
            Game.setAudioShare(inCall ? SHARE_SILENT : SHARE_NO_MUSIC);
        } else if (!held) {
            held = manager.requestAudioFocus(this, AudioManager.STREAM_MUSIC,
                    AudioManager.AUDIOFOCUS_GAIN) == AudioManager.AUDIOFOCUS_REQUEST_GRANTED;
            Game.setAudioShare(held ? SHARE_ALL : SHARE_SILENT);
        }
    }

    @Override
    public void onAudioFocusChange(int change) {
        switch (change) {
            case AudioManager.AUDIOFOCUS_LOSS:
                otherMusic = true;
                update();
                listener.onInterruption(false);
                break;
            case AudioManager.AUDIOFOCUS_LOSS_TRANSIENT:
                // The player has been told of this call, and may choose to play on through it.
                ringing = true;
                listener.onInterruption(true);
                break;
            case AudioManager.AUDIOFOCUS_LOSS_TRANSIENT_CAN_DUCK:
                // The system lowers other players by itself, but not AAudio's.
                Game.setAudioShare(SHARE_DUCKED);
                break;
            default:
                Game.setAudioShare(SHARE_ALL);
                listener.onInterruption(false);
                break;
        }
    }

    @Override
    public void onReceive(Context context, Intent intent) {
        Game.onHeadphonesOut();
    }
}
