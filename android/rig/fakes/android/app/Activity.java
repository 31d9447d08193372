package android.app;

import android.content.Context;
import android.content.Intent;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.Window;
import android.view.WindowManager;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.util.HashSet;
import java.util.List;
import rig.Os;

/**
 * A fake activity. It has extra methods that Android's real class lacks, which the tests call to
 * simulate what the system does.
 */
public class Activity extends Context {
    private static final int RESULT_OK = -1;
    private static final int STREAM_RING = 2;
    private static final int SCREEN_ORIENTATION_SENSOR_LANDSCAPE = 6;
    private static final int SCREEN_ORIENTATION_LOCKED = 14;

    public View content;
    public int volumeStream = STREAM_RING;
    public volatile boolean finishing;
    public volatile boolean orientationLocked;
    /** The dialog that is showing, or null. */
    public volatile AlertDialog dialog;
    public Intent intent = new Intent();
    /** The intent that this activity most recently started. */
    public volatile Intent started;
    private int request;
    private final Window window = new Window();
    private OnBackInvokedCallback backCallback;
    private boolean calledSuper;

    protected void onCreate(Bundle savedState) {
        calledSuper = true;
    }

    protected void onResume() {
        calledSuper = true;
    }

    protected void onPause() {
        calledSuper = true;
    }

    protected void onDestroy() {
        calledSuper = true;
    }

    public void onWindowFocusChanged(boolean hasFocus) {}

    /** Returns false to leave the key to the system, which then handles keys such as volume. */
    public boolean dispatchKeyEvent(KeyEvent event) {
        return content.dispatchKeyEvent(event) || onKeyDown(event.getKeyCode(), event);
    }

    public boolean dispatchGenericMotionEvent(MotionEvent event) {
        return false;
    }

    public boolean onKeyDown(int keyCode, KeyEvent event) {
        return false;
    }

    public void onBackPressed() {
        finish();
    }

    public void finish() {
        Os.requireMainThread();
        finishing = true;
    }

    public Window getWindow() {
        return window;
    }

    public WindowManager getWindowManager() {
        return () -> Os.DISPLAY;
    }

    public void setRequestedOrientation(int orientation) {
        Os.requireMainThread();
        orientationLocked = orientation == SCREEN_ORIENTATION_LOCKED;
        Os.require(orientationLocked || orientation == SCREEN_ORIENTATION_SENSOR_LANDSCAPE,
                "there is a fake of the orientation " + orientation);
    }

    public Intent getIntent() {
        return intent;
    }

    public void startActivity(Intent other) {
        Os.requireMainThread();
        started = other;
    }

    public void startActivityForResult(Intent other, int code) {
        request = code;
        startActivity(other);
    }

    protected void onNewIntent(Intent other) {}

    protected void onActivityResult(int code, int result, Intent data) {}

    public final void performNewIntent(Intent other) {
        onNewIntent(other);
    }

    public final void performResult(Intent data) {
        onActivityResult(request, RESULT_OK, data);
    }

    public void setContentView(View view) {
        Os.requireMainThread();
        content = view;
    }

    public final void setVolumeControlStream(int stream) {
        Os.requireMainThread();
        volumeStream = stream;
    }

    public final void runOnUiThread(Runnable action) {
        Os.post(action, 0);
    }

    public OnBackInvokedDispatcher getOnBackInvokedDispatcher() {
        Os.requireApi(33);
        return (priority, callback) -> {
            Os.requireMainThread();
            // Android keeps callbacks in a hash map, so a proxy must implement hashCode and equals
            // correctly.
            Os.require(new HashSet<>(List.of(callback)).contains(callback), "the callback hashes");
            backCallback = callback;
        };
    }

    public final void performCreate() {
        requireSuper(() -> onCreate(null));
    }

    public final void performResume() {
        requireSuper(this::onResume);
    }

    public final void performPause() {
        requireSuper(this::onPause);
    }

    public final void performDestroy() {
        requireSuper(this::onDestroy);
    }

    /**
     * Presses Back. From API 36, an app that targets that level receives Back only through a
     * registered callback.
     */
    public final void performBack() {
        if (Os.API < 36) {
            onBackPressed();
        } else if (backCallback != null) {
            // Send a cancelled gesture first, to check that it does not count as a second Back.
            backCallback.onBackCancelled();
            backCallback.onBackInvoked();
        } else {
            finish();
        }
    }

    private void requireSuper(Runnable callback) {
        calledSuper = false;
        callback.run();
        Os.require(calledSuper, "a lifecycle method calls its superclass's");
    }
}
