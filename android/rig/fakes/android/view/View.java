package android.view;

import android.content.Context;
import android.content.res.Resources;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Future;
import rig.Os;

/** A fake view. Its methods fail the scenario unless they are called on the main thread. */
public class View {
    public volatile int systemUiFlags;
    public volatile boolean keepsScreenOn;
    public volatile int haptics;
    private final Context context;
    private final Map<Runnable, Future<?>> posted = new HashMap<>();

    public View(Context context) {
        Os.requireMainThread();
        this.context = context;
    }

    public final Context getContext() {
        return context;
    }

    public Resources getResources() {
        return new Resources();
    }

    public Display getDisplay() {
        Os.requireMainThread();
        return Os.DISPLAY;
    }

    public boolean postDelayed(Runnable action, long milliseconds) {
        Os.requireMainThread();
        posted.put(action, Os.post(action, milliseconds));
        return true;
    }

    public boolean removeCallbacks(Runnable action) {
        Os.requireMainThread();
        Future<?> pending = posted.remove(action);
        return pending == null || pending.cancel(false);
    }

    public void setSystemUiVisibility(int flags) {
        Os.requireMainThread();
        systemUiFlags = flags;
    }

    public void setKeepScreenOn(boolean on) {
        Os.requireMainThread();
        keepsScreenOn = on;
    }

    public boolean performHapticFeedback(int kind) {
        Os.requireMainThread();
        // The kinds of haptic feedback after CONTEXT_CLICK (6) need API 27 or later.
        Os.requireApi(kind > 6 ? 27 : 23);
        haptics++;
        return true;
    }

    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        return insets;
    }

    public boolean onTouchEvent(MotionEvent event) {
        return false;
    }

    public boolean dispatchKeyEvent(KeyEvent event) {
        return false;
    }
}
