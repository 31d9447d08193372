package rig;

import android.app.Activity;
import android.media.AudioManager;
import android.view.DisplayCutout;
import android.view.KeyEvent;
import android.view.Surface;
import android.view.SurfaceView;
import android.view.WindowInsets;
import org.tiltwing.game.GameActivity;

/** Plays the system's part: each method makes the calls that Android documents, in its order. */
final class Phone {
    private static final int OPAQUE = -1;
    private static final int STATUS_BAR_DP = 24;

    final Hands hands = new Hands(this);
    volatile Activity activity;
    volatile int width;
    volatile int height;

    Phone(Model model) {
        Os.model = model;
        Os.rotation = model.landscape();
        width = model.width();
        height = model.height();
        Os.require(Native.loadGame(), "the game's library loads");
    }

    SurfaceView view() {
        return (SurfaceView) activity.content;
    }

    void launch() {
        Os.onMain(() -> {
            activity = new GameActivity();
            activity.performCreate();
        });
        comeBack();
    }

    /** Home, or the screen locking. */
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

    /** The process stays; the next {@link #launch} makes a new activity in it. */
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
                // Another window brings the system's bars back.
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
            Native.abandonWindow(view().surface.window());
            view().surface = null;
        });
    }

    /** Entering or leaving split screen. The manifest keeps the activity alive through it. */
    void resize(int newWidth) {
        Os.onMain(() -> {
            width = newWidth;
            applyInsets();
            Native.resizeWindow(view().surface.window(), width, height);
            view().callback.surfaceChanged(view().getHolder(), OPAQUE, width, height);
        });
    }

    /** Half a turn. The app hears nothing of it, except that the cut-out changes sides. */
    void flip() {
        Os.onMain(() -> {
            Os.rotation = (Os.rotation + 2) % 4;
            applyInsets();
        });
    }

    /** A call rings in a banner: the window keeps the focus and only the sound is taken. */
    void setRinging(boolean ringing) {
        Os.require(Os.AUDIO.holder != null, "the game has asked for the audio focus");
        int change =
                ringing ? AudioManager.AUDIOFOCUS_LOSS_TRANSIENT : AudioManager.AUDIOFOCUS_GAIN;
        Os.onMain(() -> Os.AUDIO.holder.onAudioFocusChange(change));
    }

    void back() {
        Os.onMain(activity::performBack);
    }

    void requireKeyReachesSystem(int code) {
        Os.onMain(() -> Os.require(
                !activity.dispatchKeyEvent(new KeyEvent(code)), "key " + code + " is left alone"));
    }

    private void applyInsets() {
        int reach = Os.model.cutout();
        int left = Os.rotation == 1 ? reach : 0;
        DisplayCutout cutout = reach == 0 ? null : new DisplayCutout(left, 0, reach - left, 0);
        int statusBar = width < Os.model.width() ? (int) (STATUS_BAR_DP * Os.model.density()) : 0;
        view().onApplyWindowInsets(new WindowInsets(0, statusBar, 0, 0, cutout));
    }
}
