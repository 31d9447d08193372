package android.content;

public final class ClipboardManager {
    /** The text on the clipboard, or null until something is copied. */
    public volatile String text;

    public ClipData getPrimaryClip() {
        return text == null ? null : new ClipData(text);
    }

    public void setPrimaryClip(ClipData clip) {
        text = clip.text();
    }
}
