package org.tiltwing.game;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.media.AudioManager;

/**
 * Shares the speaker with other apps. The game never takes the audio focus from the player's own
 * music.
 */
final class AudioFocus extends BroadcastReceiver
        implements AudioManager.OnAudioFocusChangeListener {
    interface Listener {
        /** Called when a phone call or an alarm begins or ends. */
        void onInterruption(boolean present);
    }

    // These numbers must match `set_audio_share` in src/platform/android/bridge.rs.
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

    /**
     * Checks whether another app is playing music. Android counts the game's own sound as music, so
     * the answer is used only while the game is silent.
     */
    void listenForMusic() {
        boolean music = manager.isMusicActive();
        if (!Game.isSounding()) {
            otherMusic = music;
        }
    }

    /** Starts managing the audio focus. Call this before the game resumes. */
    void start() {
        started = true;
        application.registerReceiver(
                this, new IntentFilter(AudioManager.ACTION_AUDIO_BECOMING_NOISY));
        listenForMusic();
        // Give up the audio focus and request it again. Another app may have taken the focus during
        // the interruption, and only a new request shows that.
        abandon();
        update();
    }

    /**
     * Stops managing the audio focus, but does not abandon it. Android reports the end of a call
     * only to an app that is still waiting for the focus.
     */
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

    /**
     * Retries a refused request for the focus, and detects a ringing phone even when the game has
     * no focus.
     */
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
                // Record the ringing now, so that poll() does not pause the game a second time if
                // the player resumes while the phone still rings.
                ringing = true;
                listener.onInterruption(true);
                break;
            case AudioManager.AUDIOFOCUS_LOSS_TRANSIENT_CAN_DUCK:
                // Android lowers the volume of most audio players automatically, but not of AAudio
                // streams.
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
