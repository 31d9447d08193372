package org.tiltwing.game;

import android.app.Activity;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;

/**
 * Decides when the game runs. The game runs only while the activity is resumed, has the focus and a
 * surface, and has not been interrupted by a call or an alarm.
 */
public final class GameActivity extends Activity implements GameView.Listener, AudioFocus.Listener {
    private static final int IMMERSIVE = View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
            | View.SYSTEM_UI_FLAG_FULLSCREEN
            | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
            | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
            | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;

    private GameView view;
    private TiltSensor sensor;
    private Controllers controllers;
    private AudioFocus audio;
    private SystemStatus status;

    private boolean resumed;
    private boolean focused;
    private boolean hasSurface;
    private boolean interrupted;
    private boolean active;
    private boolean alerted;

    @Override
    protected void onCreate(Bundle savedState) {
        super.onCreate(savedState);
        view = new GameView(this, this);
        sensor = new TiltSensor(this, view);
        controllers = new Controllers(getApplicationContext());
        audio = new AudioFocus(getApplicationContext(), this);
        status = new SystemStatus(view, audio);
        Game.attach(this, sensor.type());
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        setContentView(view);
        view.setSystemUiVisibility(IMMERSIVE);
        if (Build.VERSION.SDK_INT >= NewerApis.BACK_CALLBACK) {
            NewerApis.sendBackToGame(this);
        }
        if (savedState == null) {
            Exchange.onIntent(this, getIntent());
        }
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        Exchange.onIntent(this, intent);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        Documents.onResult(this, request, result, data);
    }

    @Override
    protected void onResume() {
        super.onResume();
        resumed = true;
        // Check for other music now, because on a first launch the game starts its own sound as
        // soon as it has a surface.
        audio.listenForMusic();
        onInterruption(false);
    }

    @Override
    protected void onPause() {
        resumed = false;
        update();
        // Wait for the game to save, because Android may kill the process without warning after
        // onPause returns.
        Game.awaitSleep();
        super.onPause();
    }

    @Override
    protected void onDestroy() {
        Game.detach(this);
        controllers.close();
        audio.abandon();
        super.onDestroy();
    }

    @Override
    public void onWindowFocusChanged(boolean hasFocus) {
        super.onWindowFocusChanged(hasFocus);
        focused = hasFocus;
        if (hasFocus) {
            interrupted = false;
            // Set the flags again, because the system clears them when another window covers the
            // game.
            view.setSystemUiVisibility(IMMERSIVE);
        }
        update();
    }

    @Override
    public void onSurface(boolean present) {
        hasSurface = present;
        followGame();
        update();
    }

    /**
     * Ends an interruption by a phone call or an alarm. Any input shows that the player wants to
     * continue, even if another app still has the audio focus.
     */
    @Override
    public void onPlayerInput() {
        onInterruption(false);
    }

    @Override
    public void onInterruption(boolean present) {
        interrupted = present;
        update();
    }

    /**
     * Handles Back. Android calls this up to version 15; later versions reach it through {@link
     * NewerApis}.
     */
    @Override
    public void onBackPressed() {
        onPlayerInput();
        Game.onBack();
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (!controllers.onKey(event)) {
            return super.dispatchKeyEvent(event);
        }
        // Only a new key press lets the game continue after a call or an alarm. A release or a key
        // repeat does not show that the player has noticed the interruption.
        if (event.getAction() == KeyEvent.ACTION_DOWN && event.getRepeatCount() == 0) {
            onPlayerInput();
        }
        return true;
    }

    @Override
    public boolean dispatchGenericMotionEvent(MotionEvent event) {
        return controllers.onMotion(event) || super.dispatchGenericMotionEvent(event);
    }

    private void update() {
        boolean shouldRun = resumed && focused && hasSurface && !interrupted;
        if (shouldRun == active) {
            return;
        }
        active = shouldRun;
        if (active) {
            audio.start();
            Game.setActive(true);
            sensor.start();
            status.start();
        } else {
            Game.setActive(false);
            sensor.stop();
            status.stop();
            audio.stop();
            if (!interrupted) {
                audio.abandon();
            }
        }
    }

    /**
     * Applies the game's latest settings to this activity, and shows the game's error message if it
     * has failed. The game may have sent either of them to an earlier activity.
     */
    void followGame() {
        if (Game.failure() != null && !alerted) {
            alerted = true;
            Requests.alert(this, Game.failure());
        }
        ActivitySettings settings = Game.settings();
        if (settings == null || !hasSurface) {
            return;
        }
        view.setKeepScreenOn(settings.screenOn);
        // Lock the orientation when the game asks. The player tilts the phone forwards for thrust,
        // and a large tilt would otherwise make Android flip the screen.
        setRequestedOrientation(settings.orientationLocked
                ? ActivityInfo.SCREEN_ORIENTATION_LOCKED
                : ActivityInfo.SCREEN_ORIENTATION_SENSOR_LANDSCAPE);
        RefreshRate.request(getWindow(), getWindowManager().getDefaultDisplay(),
                view.getHolder().getSurface(), settings.frameLimit);
        audio.setAudible(settings.audible);
    }

    void serve(int request, String text) {
        Requests.serve(this, view, request, text);
    }
}
