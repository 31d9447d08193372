package android.content;

public record ClipData(String text) {
    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        return new ClipData(text.toString());
    }

    public record Item(CharSequence getText) {}

    public int getItemCount() {
        return 1;
    }

    public Item getItemAt(int index) {
        return new Item(text);
    }
}
