package org.tiltwing.game;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;

/**
 * Lets the app that the player picks in the share sheet read the shared picture. The provider is
 * not exported, and serves only that one file, whatever address is asked for.
 */
public final class PictureProvider extends ContentProvider {
    static final String ADDRESS = "content://org.tiltwing.game.pictures/";
    static final String TYPE = "image/png";
    /** The picture in the cache folder. The name must match src/platform/android/mod.rs. */
    static final String FILE = "tiltwing.png";

    @Override
    public boolean onCreate() {
        return true;
    }

    @Override
    public String getType(Uri uri) {
        return TYPE;
    }

    @Override
    public ParcelFileDescriptor openFile(Uri uri, String mode) throws FileNotFoundException {
        return ParcelFileDescriptor.open(file(), ParcelFileDescriptor.MODE_READ_ONLY);
    }

    @Override
    public Cursor query(Uri uri, String[] asked, String where, String[] values, String order) {
        String[] columns = asked != null
                ? asked : new String[] {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};
        MatrixCursor cursor = new MatrixCursor(columns);
        cursor.newRow()
                .add(OpenableColumns.DISPLAY_NAME, FILE)
                .add(OpenableColumns.SIZE, file().length());
        return cursor;
    }

    @Override
    public Uri insert(Uri uri, ContentValues values) {
        return null;
    }

    @Override
    public int update(Uri uri, ContentValues values, String where, String[] arguments) {
        return 0;
    }

    @Override
    public int delete(Uri uri, String where, String[] arguments) {
        return 0;
    }

    private File file() {
        return new File(getContext().getCacheDir(), FILE);
    }
}
