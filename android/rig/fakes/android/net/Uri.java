package android.net;

import android.os.Parcelable;
import java.io.File;

public record Uri(File file) implements Parcelable {
    public static Uri parse(String address) {
        return new Uri(new File(address));
    }
}
