package android.content;

public record ClipData(String text) {
    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        return new ClipData(text.toString());
    }
}
