package org.tiltwing.game;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Opens files with the system's picker, and saves files with its save dialog. Every file is copied
 * through the cache folder, because a backup may not fit in Java's heap. Every copy runs on its own
 * thread, because the file may be in slow cloud storage.
 */
final class Documents {
    private static final int PICK = 1;
    private static final int SAVE = 2;
    /** The cached file that waits to be saved. The name must match src/platform/android/mod.rs. */
    private static final String OUTGOING_FILE = "outgoing";
    private static final int BLOCK_BYTES = 1 << 16;

    private Documents() {}

    static void pick(Activity activity) {
        Intent open = new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*");
        try {
            activity.startActivityForResult(open.addCategory(Intent.CATEGORY_OPENABLE), PICK);
        } catch (ActivityNotFoundException error) {
            Game.onNotReceived(error.toString());
        }
    }

    /** Asks the player where to save the file that the game has put in the cache folder. */
    static void save(Activity activity, String name) {
        Intent create = new Intent(Intent.ACTION_CREATE_DOCUMENT)
                .setType("application/octet-stream")
                .addCategory(Intent.CATEGORY_OPENABLE)
                .putExtra(Intent.EXTRA_TITLE, name);
        try {
            activity.startActivityForResult(create, SAVE);
        } catch (ActivityNotFoundException error) {
            Game.onFileSaved(error.toString());
        }
    }

    static void onResult(Context context, int request, int result, Intent data) {
        if (result != Activity.RESULT_OK || data == null) {
            if (request == SAVE) {
                outgoing(context).delete();
            }
        } else if (request == PICK) {
            read(context, data.getData());
        } else if (request == SAVE) {
            write(context, data.getData());
        }
    }

    static void read(Context context, final Uri uri) {
        final Context application = context.getApplicationContext();
        new Thread(new Runnable() {
            @Override
            public void run() {
                try {
                    receive(application, uri);
                } catch (IOException | RuntimeException error) {
                    Game.onNotReceived(error.toString());
                }
            }
        }, "receive").start();
    }

    private static void receive(Context context, Uri uri) throws IOException {
        File file = File.createTempFile("incoming", null, context.getCacheDir());
        try (InputStream input = context.getContentResolver().openInputStream(uri);
                OutputStream output = new FileOutputStream(file)) {
            // Copy one block first, because the size limit depends on the file's first bytes. The
            // game refuses a file that exceeds the limit.
            copy(input, output, BLOCK_BYTES);
            copy(input, output, Game.receiveLimit(file.getPath()));
            Game.onReceivedFile(file.getPath());
        } finally {
            file.delete();
        }
    }

    private static void write(Context context, final Uri uri) {
        final Context application = context.getApplicationContext();
        final File file = outgoing(context);
        new Thread(new Runnable() {
            @Override
            public void run() {
                String failure = "";
                try (InputStream input = new FileInputStream(file);
                        OutputStream output = openEmptied(application, uri)) {
                    copy(input, output, Long.MAX_VALUE);
                } catch (IOException | RuntimeException error) {
                    failure = error.toString();
                }
                file.delete();
                Game.onFileSaved(failure);
            }
        }, "save").start();
    }

    private static File outgoing(Context context) {
        return new File(context.getCacheDir(), OUTGOING_FILE);
    }

    /**
     * Opens a file for writing and truncates it. From Android 10, mode "w" may leave the end of a
     * longer file that the player replaces. Mode "wt" truncates the file, but some cloud providers
     * refuse that mode.
     */
    private static OutputStream openEmptied(Context context, Uri uri) throws IOException {
        try {
            return context.getContentResolver().openOutputStream(uri, "wt");
        } catch (IOException | RuntimeException refusal) {
            return context.getContentResolver().openOutputStream(uri, "w");
        }
    }

    /** Copies until the input ends, or at least this many bytes have been copied. */
    private static void copy(InputStream input, OutputStream output, long enough)
            throws IOException {
        byte[] block = new byte[BLOCK_BYTES];
        long copied = 0;
        while (copied < enough) {
            int count = input.read(block);
            if (count < 0) {
                return;
            }
            output.write(block, 0, count);
            copied += count;
        }
    }
}
