package org.tiltwing.game;

import android.app.Activity;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.view.HapticFeedbackConstants;
import android.view.View;

/**
 * Decides when the game runs: only while it is resumed, has the focus and a surface, and no call or
 * other app has taken the sound.
 */
public final class GameActivity extends Activity
        implements GameView.Listener, AudioManager.OnAudioFocusChangeListener {
    // The same numbers as `Request` in src/platform/android/bridge.rs.
    private static final int REQUEST_TICK = 0;
    private static final int REQUEST_THUD = 1;
    private static final int REQUEST_SCREEN_ON = 2;
    private static final int REQUEST_SCREEN_MAY_SLEEP = 3;
    private static final int REQUEST_FINISH = 4;

    private static final int IMMERSIVE = View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
            | View.SYSTEM_UI_FLAG_FULLSCREEN
            | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
            | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
            | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;

    private GameView view;
    private TiltSensor sensor;
    private AudioManager audio;

    private boolean resumed;
    private boolean focused;
    private boolean hasSurface;
    private boolean soundTaken;
    private boolean active;

    @Override
    protected void onCreate(Bundle savedState) {
        super.onCreate(savedState);
        view = new GameView(this, this);
        sensor = new TiltSensor(this, view);
        audio = (AudioManager) getApplicationContext().getSystemService(AUDIO_SERVICE);
        Game.attach(this, sensor.exists());
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        setContentView(view);
        view.setSystemUiVisibility(IMMERSIVE);
        if (Build.VERSION.SDK_INT >= NewerApis.BACK_CALLBACK) {
            NewerApis.sendBackToGame(this);
        }
    }

    @Override
    protected void onResume() {
        super.onResume();
        resumed = true;
        soundTaken = false;
        update();
    }

    @Override
    protected void onPause() {
        resumed = false;
        update();
        // The process may be killed without another word once this returns.
        Game.awaitSleep();
        super.onPause();
    }

    @Override
    protected void onDestroy() {
        Game.detach(this);
        audio.abandonAudioFocus(this);
        super.onDestroy();
    }

    @Override
    public void onWindowFocusChanged(boolean hasFocus) {
        super.onWindowFocusChanged(hasFocus);
        focused = hasFocus;
        if (hasFocus) {
            soundTaken = false;
            // The system clears these flags when another window covers ours.
            view.setSystemUiVisibility(IMMERSIVE);
        }
        update();
    }

    @Override
    public void onSurface(boolean present) {
        hasSurface = present;
        update();
    }

    /** A player who touches the game wants it back, whoever has the sound. */
    @Override
    public void onPlayerInput() {
        soundTaken = false;
        update();
    }

    @Override
    public void onAudioFocusChange(int change) {
        // For a short sound such as a notification's, the system lowers our volume by itself.
        if (change != AudioManager.AUDIOFOCUS_LOSS_TRANSIENT_CAN_DUCK) {
            soundTaken = change < 0;
            update();
        }
    }

    /** Back, up to Android 15. Later versions deliver it through {@link NewerApis}. */
    @Override
    public void onBackPressed() {
        onPlayerInput();
        Game.onBack();
    }

    private void update() {
        boolean shouldRun = resumed && focused && hasSurface && !soundTaken;
        if (shouldRun == active) {
            return;
        }
        active = shouldRun;
        Game.setActive(active);
        if (active) {
            sensor.start();
            audio.requestAudioFocus(this, AudioManager.STREAM_MUSIC, AudioManager.AUDIOFOCUS_GAIN);
        } else {
            sensor.stop();
            // Staying in line for the sound is how the end of a call is heard of.
            if (!soundTaken) {
                audio.abandonAudioFocus(this);
            }
        }
    }

    void serve(int request) {
        switch (request) {
            case REQUEST_TICK:
                view.performHapticFeedback(HapticFeedbackConstants.VIRTUAL_KEY);
                break;
            case REQUEST_THUD:
                view.performHapticFeedback(HapticFeedbackConstants.LONG_PRESS);
                break;
            case REQUEST_SCREEN_ON:
            case REQUEST_SCREEN_MAY_SLEEP:
                view.setKeepScreenOn(request == REQUEST_SCREEN_ON);
                break;
            case REQUEST_FINISH:
                finish();
                break;
            default:
                throw new IllegalArgumentException("unknown request " + request);
        }
    }
}
