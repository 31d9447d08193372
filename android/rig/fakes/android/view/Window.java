package android.view;

import rig.Os;

public final class Window {
    private final WindowManager.LayoutParams attributes = new WindowManager.LayoutParams();

    public WindowManager.LayoutParams getAttributes() {
        return attributes;
    }

    public void setAttributes(WindowManager.LayoutParams changed) {
        Os.requireMainThread();
        float rate = changed.preferredRefreshRate;
        Os.require(rate == 0 || Os.API >= 34 || Os.DISPLAY.supports(rate), "the rate is valid");
        Os.DISPLAY.request(rate);
    }
}
