package org.tiltwing.game;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.DialogInterface;
import android.content.Intent;
import android.net.Uri;
import android.widget.EditText;
import java.nio.charset.StandardCharsets;

/** Handles the clipboard, the share sheet, the text box, and text or files that other apps send. */
final class Exchange {
    private Exchange() {}

    static void copy(Context context, String text) {
        clipboard(context).setPrimaryClip(ClipData.newPlainText("Tiltwing", text));
    }

    static void paste(Context context) {
        ClipData clip = clipboard(context).getPrimaryClip();
        receive(clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText());
    }

    static void share(Activity activity, String text, boolean hasPicture) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain");
        if (hasPicture) {
            // Each picture gets a new address, because apps cache a picture by its address.
            String address = PictureProvider.ADDRESS + System.currentTimeMillis();
            send.setType(PictureProvider.TYPE)
                    .putExtra(Intent.EXTRA_STREAM, Uri.parse(address + "/" + PictureProvider.FILE))
                    .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
        }
        activity.startActivity(Intent.createChooser(send.putExtra(Intent.EXTRA_TEXT, text), null));
    }

    /** Receives the text or file that another app has shared with the game or asked it to open. */
    static void onIntent(Context context, Intent intent) {
        // Ignore a launch from the list of recent apps, because Android then repeats the original
        // intent.
        if ((intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0) {
            return;
        }
        if (Intent.ACTION_VIEW.equals(intent.getAction())) {
            Documents.read(context, intent.getData());
        } else if (Intent.ACTION_SEND.equals(intent.getAction())) {
            Object stream = intent.getParcelableExtra(Intent.EXTRA_STREAM);
            if (stream instanceof Uri) {
                Documents.read(context, (Uri) stream);
            } else {
                receive(intent.getCharSequenceExtra(Intent.EXTRA_TEXT));
            }
        }
    }

    /**
     * Opens a text box. The argument has four lines: the title, the initial text, the accept
     * button's label and the cancel button's label.
     */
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
}
