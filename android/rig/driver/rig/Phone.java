package rig;

import android.app.Activity;
import android.content.Intent;
import android.media.AudioManager;
import android.view.DisplayCutout;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.Surface;
import android.view.SurfaceView;
import android.view.WindowInsets;
import org.tiltwing.game.GameActivity;

/**
 * Simulates Android's side of the activity lifecycle. Each method makes the calls that Android
 * documents, in the documented order.
 */
final class Phone {
    private static final int OPAQUE = -1;
    private static final int STATUS_BAR_DP = 24;
    /** How far the phone must tilt from flat, in degrees, before the system rotates the screen. */
    private static final double TURNING_TILT = 25;

    final Hands hands;
    volatile Activity activity;
    volatile int width;
    volatile int height;

    Phone(Model model) {
        Os.model = model;
        Os.DISPLAY.rotation = model.landscape();
        width = model.width();
        height = model.height();
        Os.require(Native.loadGame(Os.API), "the game's library loads");
        hands = new Hands(this);
        hands.grip = model.landscape();
    }

    SurfaceView view() {
        return (SurfaceView) activity.content;
    }

    void launch() {
        launch(new Intent());
    }

    void launch(Intent intent) {
        Os.onMain(() -> {
            activity = new GameActivity();
            activity.intent = intent;
            activity.performCreate();
        });
        comeBack();
    }

    /** Sends the app to the background, as Home or locking the screen does. */
    void leave() {
        setFocus(false);
        pause();
        loseSurface();
    }

    void comeBack() {
        resume();
        gainSurface();
        setFocus(true);
    }

    /**
     * Destroys the activity but keeps the process. The next {@link #launch} creates a new activity
     * in the same process.
     */
    void destroyActivity() {
        Os.onMain(activity::performDestroy);
    }

    void pause() {
        Os.onMain(activity::performPause);
        Os.inForeground = false;
    }

    void resume() {
        Os.inForeground = true;
        Os.onMain(activity::performResume);
    }

    void setFocus(boolean focused) {
        Os.onMain(() -> {
            if (!focused) {
                // Android shows the system bars again when another window takes the focus.
                view().systemUiFlags = 0;
            }
            activity.onWindowFocusChanged(focused);
        });
    }

    void gainSurface() {
        Os.onMain(() -> {
            applyInsets();
            view().surface = new Surface(Native.createWindow(width, height));
            view().callback.surfaceCreated(view().getHolder());
            view().callback.surfaceChanged(view().getHolder(), OPAQUE, width, height);
        });
    }

    void loseSurface() {
        Os.onMain(() -> {
            view().callback.surfaceDestroyed(view().getHolder());
            view().surface.release();
            Native.abandonWindow(view().surface.window());
            view().surface = null;
        });
    }

    /**
     * Resizes the window, as entering or leaving split screen does. The manifest stops Android from
     * recreating the activity.
     */
    void resize(int newWidth) {
        Os.onMain(() -> {
            width = newWidth;
            applyInsets();
            Native.resizeWindow(view().surface.window(), width, height);
            view().callback.surfaceChanged(view().getHolder(), OPAQUE, width, height);
        });
    }

    /** Turns the device by 180 degrees, and waits for the screen to rotate. */
    void flip() {
        hands.grip = (hands.grip + 2) % 4;
        Wait.until("the picture turns over", () -> Os.DISPLAY.rotation == hands.grip);
    }

    /**
     * Rotates the screen to match how the phone is held. The app gets no event for a half turn,
     * except that the cut-out changes sides.
     */
    void followGravity() {
        if (activity == null || activity.orientationLocked || view().surface == null) {
            return;
        }
        int upright = hands.pitch > 0 ? hands.grip : (hands.grip + 2) % 4;
        if (Math.abs(hands.pitch) > TURNING_TILT && Os.DISPLAY.rotation != upright) {
            Os.DISPLAY.rotation = upright;
            applyInsets();
        }
    }

    /**
     * Starts or ends an incoming call that is shown as a banner. The window keeps its focus, and
     * the game loses only the audio focus.
     */
    void setRinging(boolean ringing) {
        Os.require(Os.AUDIO.holder != null, "the game has asked for the audio focus");
        int change =
                ringing ? AudioManager.AUDIOFOCUS_LOSS_TRANSIENT : AudioManager.AUDIOFOCUS_GAIN;
        Os.AUDIO.mode = ringing ? AudioManager.MODE_RINGTONE : AudioManager.MODE_NORMAL;
        Os.onMain(() -> Os.AUDIO.holder.onAudioFocusChange(change));
    }

    /** Answers the system's dialog that the app has opened. That dialog covers the app. */
    void answerPicker(Intent answer) {
        leave();
        Os.onMain(() -> activity.performResult(answer));
        comeBack();
    }

    void back() {
        Os.onMain(activity::performBack);
    }

    /** Sends a key event, and returns whether the app handled it. */
    boolean sendKey(KeyEvent event) {
        boolean[] taken = new boolean[1];
        Os.onMain(() -> taken[0] = activity.dispatchKeyEvent(event));
        return taken[0];
    }

    void requireKeyReachesSystem(int code, int scanCode) {
        int source = InputDevice.SOURCE_KEYBOARD;
        Os.require(!sendKey(new KeyEvent(KeyEvent.ACTION_DOWN, code, scanCode, source, 0)),
                "key " + code + " is left alone");
    }

    private void applyInsets() {
        int reach = Os.model.cutout();
        int left = Os.DISPLAY.rotation == 1 ? reach : 0;
        DisplayCutout cutout = reach == 0 ? null : new DisplayCutout(left, 0, reach - left, 0);
        int statusBar = width < Os.model.width() ? (int) (STATUS_BAR_DP * Os.model.density()) : 0;
        view().onApplyWindowInsets(new WindowInsets(0, statusBar, 0, 0, cutout));
    }
}
