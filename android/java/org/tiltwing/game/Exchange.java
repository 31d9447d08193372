package org.tiltwing.game;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.ActivityNotFoundException;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.ContentResolver;
import android.content.Context;
import android.content.DialogInterface;
import android.content.Intent;
import android.net.Uri;
import android.widget.EditText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Text and files, on their way to and from the player and other apps. */
final class Exchange {
    private static final int PICK_FILE = 1;
    /** The game refuses a file of more than this, so there is no need to read on. */
    private static final int MOST_BYTES = 64 << 20;

    private Exchange() {}

    static void copy(Context context, String text) {
        clipboard(context).setPrimaryClip(ClipData.newPlainText("Tiltwing", text));
    }

    static void paste(Context context) {
        ClipData clip = clipboard(context).getPrimaryClip();
        receive(clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText());
    }

    static void share(Activity activity, String text) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain");
        activity.startActivity(Intent.createChooser(send.putExtra(Intent.EXTRA_TEXT, text), null));
    }

    static void pickFile(Activity activity) {
        Intent open = new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*");
        try {
            activity.startActivityForResult(open.addCategory(Intent.CATEGORY_OPENABLE), PICK_FILE);
        } catch (ActivityNotFoundException error) {
            Game.onNotReceived(error.toString());
        }
    }

    static void onResult(Context context, int request, int result, Intent data) {
        if (request == PICK_FILE && result == Activity.RESULT_OK && data != null) {
            read(context, data.getData());
        }
    }

    /** Takes what another app has sent here, or has asked to have opened. */
    static void onIntent(Context context, Intent intent) {
        // Coming back from the list of recent apps repeats the first intent.
        if ((intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0) {
            return;
        }
        if (Intent.ACTION_VIEW.equals(intent.getAction())) {
            read(context, intent.getData());
        } else if (Intent.ACTION_SEND.equals(intent.getAction())) {
            Object stream = intent.getParcelableExtra(Intent.EXTRA_STREAM);
            if (stream instanceof Uri) {
                read(context, (Uri) stream);
            } else {
                receive(intent.getCharSequenceExtra(Intent.EXTRA_TEXT));
            }
        }
    }

    /** The words are the title, what the box holds, and the two buttons, one to a line. */
    static void ask(Activity activity, String words) {
        String[] lines = words.split("\n", -1);
        final EditText box = new EditText(activity);
        box.setSingleLine();
        box.setText(lines[1]);
        box.setSelectAllOnFocus(true);
        new AlertDialog.Builder(activity)
                .setTitle(lines[0])
                .setView(box)
                .setPositiveButton(lines[2], new DialogInterface.OnClickListener() {
                    @Override
                    public void onClick(DialogInterface dialog, int button) {
                        Game.onAnswer(box.getText().toString());
                    }
                })
                .setNegativeButton(lines[3], null)
                .show();
    }

    private static ClipboardManager clipboard(Context context) {
        return (ClipboardManager) context.getSystemService(Context.CLIPBOARD_SERVICE);
    }

    private static void receive(CharSequence text) {
        Game.onReceived((text == null ? "" : text.toString()).getBytes(StandardCharsets.UTF_8));
    }

    /** The file may be in a cloud, so it is read on a thread of its own. */
    private static void read(Context context, final Uri uri) {
        final ContentResolver resolver = context.getApplicationContext().getContentResolver();
        new Thread(new Runnable() {
            @Override
            public void run() {
                try (InputStream input = resolver.openInputStream(uri)) {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    byte[] block = new byte[1 << 16];
                    for (int count = 0; count >= 0 && bytes.size() <= MOST_BYTES;
                            count = input.read(block)) {
                        bytes.write(block, 0, count);
                    }
                    Game.onReceived(bytes.toByteArray());
                } catch (IOException | RuntimeException | OutOfMemoryError error) {
                    Game.onNotReceived(error.toString());
                }
            }
        }, "receive").start();
    }
}
