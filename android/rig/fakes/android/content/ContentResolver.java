package android.content;

import android.net.Uri;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import rig.Os;

public final class ContentResolver {
    public InputStream openInputStream(Uri uri) throws FileNotFoundException {
        Os.require(!Os.isMainThread(), "a file is not read on the main thread");
        return new FileInputStream(uri.file());
    }

    /**
     * Opens a file for writing. As on Android, the file is truncated only if the mode contains "t".
     */
    public OutputStream openOutputStream(Uri uri, String mode) throws FileNotFoundException {
        Os.require(!Os.isMainThread(), "a file is not written on the main thread");
        if (mode.contains("t")) {
            return new FileOutputStream(uri.file());
        }
        return Channels.newOutputStream(new RandomAccessFile(uri.file(), "rw").getChannel());
    }
}
