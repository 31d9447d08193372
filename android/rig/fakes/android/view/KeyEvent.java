package android.view;

public record KeyEvent(
        int getAction, int getKeyCode, int getScanCode, int getSource, int getDeviceId) {
    public static final int ACTION_DOWN = 0;
    public static final int ACTION_UP = 1;

    public int getRepeatCount() {
        return 0;
    }
}
