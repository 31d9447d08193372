package android.content;

public record IntentFilter(String action) {}
