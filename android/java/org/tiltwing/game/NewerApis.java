package org.tiltwing.game;

import android.app.Activity;
import android.content.Context;
import android.os.PowerManager;
import android.util.Log;
import android.view.Surface;
import android.view.WindowInsets;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/**
 * Calls public Android methods that are newer than API 23, by reflection. API 23 is the newest SDK
 * that Debian packages. Callers must check the API level first.
 */
final class NewerApis {
    /** The first API level that has display cut-outs. */
    static final int CUTOUTS = 28;
    /** The first API level that reports the device's thermal status. */
    static final int THERMAL_STATUS = 29;
    /** The first API level in which a surface can request a frame rate. */
    static final int FRAME_RATE = 30;
    /** The first API level in which Back is delivered only to a registered callback. */
    static final int BACK_CALLBACK = 36;

    private static final String TAG = "Tiltwing";
    private static final String[] EDGES = {"Left", "Top", "Right", "Bottom"};
    private static final int PRIORITY_DEFAULT = 0;
    private static final int FRAME_RATE_COMPATIBILITY_DEFAULT = 0;

    private NewerApis() {}

    /**
     * Returns the margins that cut-outs take from each edge, in pixels: left, top, right, bottom.
     */
    static int[] cutoutMargins(WindowInsets insets) {
        int[] margins = new int[EDGES.length];
        try {
            Object cutout = WindowInsets.class.getMethod("getDisplayCutout").invoke(insets);
            for (int edge = 0; cutout != null && edge < EDGES.length; edge++) {
                Method inset = cutout.getClass().getMethod("getSafeInset" + EDGES[edge]);
                margins[edge] = (Integer) inset.invoke(cutout);
            }
        } catch (ReflectiveOperationException error) {
            Log.e(TAG, "cannot read the display's cut-outs", error);
        }
        return margins;
    }

    /** Returns the device's thermal status, from 0 (no throttling) to 6. */
    static int thermalStatus(Context context) {
        try {
            return (Integer) PowerManager.class.getMethod("getCurrentThermalStatus")
                    .invoke(context.getSystemService(Context.POWER_SERVICE));
        } catch (ReflectiveOperationException error) {
            Log.e(TAG, "cannot read the thermal status", error);
            return 0;
        }
    }

    static void setFrameRate(Surface surface, float rate) {
        try {
            Surface.class.getMethod("setFrameRate", float.class, int.class)
                    .invoke(surface, rate, FRAME_RATE_COMPATIBILITY_DEFAULT);
        } catch (ReflectiveOperationException error) {
            Log.e(TAG, "cannot set the frame rate", error);
        }
    }

    /**
     * Makes the system's Back call the activity's {@code onBackPressed}, as older Android versions
     * do.
     */
    static void sendBackToGame(final GameActivity activity) {
        InvocationHandler handler = new InvocationHandler() {
            @Override
            public Object invoke(Object proxy, Method method, Object[] arguments)
                    throws ReflectiveOperationException {
                if (method.getName().equals("equals")) {
                    return proxy == arguments[0];
                }
                if (method.getDeclaringClass() == Object.class) {
                    return method.invoke(this, arguments);
                }
                // Check the name, because in Android 13 this interface also has methods for a
                // gesture's start, progress and cancellation.
                if (method.getName().equals("onBackInvoked")) {
                    activity.onBackPressed();
                }
                return null;
            }
        };
        try {
            Class<?> type = Class.forName("android.window.OnBackInvokedCallback");
            Object callback = Proxy.newProxyInstance(
                    NewerApis.class.getClassLoader(), new Class<?>[] {type}, handler);
            Object dispatcher =
                    Activity.class.getMethod("getOnBackInvokedDispatcher").invoke(activity);
            Class.forName("android.window.OnBackInvokedDispatcher")
                    .getMethod("registerOnBackInvokedCallback", int.class, type)
                    .invoke(dispatcher, PRIORITY_DEFAULT, callback);
        } catch (ReflectiveOperationException error) {
            Log.e(TAG, "cannot listen for Back", error);
        }
    }
}
