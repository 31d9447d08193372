package android.window;

public interface OnBackInvokedCallback {
    void onBackInvoked();

    /**
     * Called when the player abandons the Back gesture. Android 13 has this method, but hides it.
     */
    default void onBackCancelled() {}
}
