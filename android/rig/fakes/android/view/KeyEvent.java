package android.view;

public record KeyEvent(int getKeyCode) {}
