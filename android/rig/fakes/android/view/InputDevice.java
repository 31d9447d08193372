package android.view;

public record InputDevice(int getSources) {
    public static final int SOURCE_KEYBOARD = 0x101;
    public static final int SOURCE_DPAD = 0x201;
    public static final int SOURCE_GAMEPAD = 0x401;
    public static final int SOURCE_TOUCHSCREEN = 0x1002;
    public static final int SOURCE_JOYSTICK = 0x1000010;
}
