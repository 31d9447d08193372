package android.view;

import java.util.List;
import java.util.Map;

/**
 * A fake touch or pad event. As on Android, a finger's index differs from its id, and changes when
 * another finger lifts.
 */
public record MotionEvent(int getActionMasked, int getActionIndex, List<Pointer> pointers,
        int getSource, int getDeviceId, Map<Integer, Float> axes) {
    public static final int ACTION_DOWN = 0;
    public static final int ACTION_UP = 1;
    public static final int ACTION_MOVE = 2;
    public static final int ACTION_CANCEL = 3;
    public static final int ACTION_POINTER_DOWN = 5;
    public static final int ACTION_POINTER_UP = 6;

    public record Pointer(int id, float x, float y) {}

    public float getAxisValue(int axis) {
        return axes.getOrDefault(axis, 0f);
    }

    public int getPointerCount() {
        return pointers.size();
    }

    public int getPointerId(int index) {
        return pointers.get(index).id();
    }

    public float getX(int index) {
        return pointers.get(index).x();
    }

    public float getY(int index) {
        return pointers.get(index).y();
    }
}
