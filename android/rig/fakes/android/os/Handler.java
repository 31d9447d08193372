package android.os;

public final class Handler {}
