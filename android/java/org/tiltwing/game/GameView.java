package org.tiltwing.game;

import android.content.Context;
import android.os.Build;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;

/**
 * The surface that the game draws on. It passes touches and the safe area's margins to the game.
 */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
    interface Listener {
        void onSurface(boolean present);

        void onPlayerInput();
    }

    private final Listener listener;
    private boolean surfaceIsNew;
    /** The margins of the safe area, in pixels: left, top, right, bottom. */
    private final int[] margins = new int[4];

    GameView(Context context, Listener listener) {
        super(context);
        this.listener = listener;
        getHolder().addCallback(this);
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        surfaceIsNew = true;
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        sendDisplay();
        Context application = getContext().getApplicationContext();
        Game.show(application, holder.getSurface(), surfaceIsNew, width, height);
        surfaceIsNew = false;
        listener.onSurface(true);
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        listener.onSurface(false);
        // Wait for the game to stop, because nothing may draw on the surface after this method
        // returns.
        Game.awaitSleep();
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        int[] cutout = Build.VERSION.SDK_INT >= NewerApis.CUTOUTS
                ? NewerApis.cutoutMargins(insets) : new int[margins.length];
        // The system bars are hidden, so their insets are zero except in split screen.
        margins[0] = Math.max(cutout[0], insets.getSystemWindowInsetLeft());
        margins[1] = Math.max(cutout[1], insets.getSystemWindowInsetTop());
        margins[2] = Math.max(cutout[2], insets.getSystemWindowInsetRight());
        margins[3] = Math.max(cutout[3], insets.getSystemWindowInsetBottom());
        sendDisplay();
        return insets;
    }

    private void sendDisplay() {
        float density = getResources().getDisplayMetrics().density;
        Game.setDisplay(density, margins[0], margins[1], margins[2], margins[3]);
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        int action = event.getActionMasked();
        switch (action) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                listener.onPlayerInput();
                send(event, event.getActionIndex(), MotionEvent.ACTION_DOWN);
                return true;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                send(event, event.getActionIndex(), MotionEvent.ACTION_UP);
                return true;
            case MotionEvent.ACTION_MOVE:
            case MotionEvent.ACTION_CANCEL:
                for (int index = 0; index < event.getPointerCount(); index++) {
                    send(event, index, action);
                }
                return true;
            default:
                return false;
        }
    }

    private static void send(MotionEvent event, int index, int action) {
        Game.onTouch(event.getPointerId(index), action, event.getX(index), event.getY(index));
    }
}
