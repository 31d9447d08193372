package android.content;

import android.net.Uri;
import android.os.Parcelable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

public final class Intent {
    public final Map<String, Object> extras = new HashMap<>();
    public final Set<String> categories = new HashSet<>();
    public String type;
    public Uri data;
    public int flags;
    private final String action;

    public Intent() {
        this("android.intent.action.MAIN");
    }

    public Intent(String action) {
        this.action = action;
    }

    public static Intent createChooser(Intent target, CharSequence title) {
        Intent chooser = new Intent("android.intent.action.CHOOSER");
        chooser.extras.put("android.intent.extra.INTENT", target);
        return chooser;
    }

    public String getAction() {
        return action;
    }

    public Uri getData() {
        return data;
    }

    public int getFlags() {
        return flags;
    }

    public Intent setType(String mimeType) {
        type = mimeType;
        return this;
    }

    public Intent addCategory(String category) {
        categories.add(category);
        return this;
    }

    public Intent putExtra(String name, String value) {
        extras.put(name, value);
        return this;
    }

    public Intent putExtra(String name, Parcelable value) {
        extras.put(name, value);
        return this;
    }

    public Intent addFlags(int added) {
        flags |= added;
        return this;
    }

    public CharSequence getCharSequenceExtra(String name) {
        return (CharSequence) extras.get(name);
    }

    public Parcelable getParcelableExtra(String name) {
        return (Parcelable) extras.get(name);
    }

    public boolean getBooleanExtra(String name, boolean fallback) {
        return name.equals("trace") || fallback;
    }
}
