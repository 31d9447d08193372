package android.content;

public final class Intent {
    public boolean getBooleanExtra(String name, boolean fallback) {
        return name.equals("trace") || fallback;
    }
}
