package android.content;

public final class ContentResolver {}
