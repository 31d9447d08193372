package org.tiltwing.game;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.DialogInterface;
import android.view.HapticFeedbackConstants;
import android.view.View;

/** Carries out the single actions that the game asks for, such as a vibration or a copy. */
final class Requests {
    // These numbers must match `Request` in src/platform/android/activity.rs.
    private static final int TICK = 0;
    private static final int THUD = 1;
    private static final int COPY = 2;
    private static final int FINISH = 3;
    private static final int PASTE = 4;
    private static final int SHARE = 5;
    private static final int PICK_FILE = 6;
    private static final int ASK = 7;
    private static final int SAVE_FILE = 8;
    private static final int SHARE_PICTURE = 9;

    private Requests() {}

    static void serve(Activity activity, View view, int request, String text) {
        switch (request) {
            case TICK:
                view.performHapticFeedback(HapticFeedbackConstants.VIRTUAL_KEY);
                break;
            case THUD:
                view.performHapticFeedback(HapticFeedbackConstants.LONG_PRESS);
                break;
            case COPY:
                Exchange.copy(activity, text);
                break;
            case PASTE:
                Exchange.paste(activity);
                break;
            case SHARE:
            case SHARE_PICTURE:
                Exchange.share(activity, text, request == SHARE_PICTURE);
                break;
            case PICK_FILE:
                Documents.pick(activity);
                break;
            case SAVE_FILE:
                Documents.save(activity, text);
                break;
            case ASK:
                Exchange.ask(activity, text);
                break;
            case FINISH:
                activity.finish();
                break;
            default:
                throw new IllegalArgumentException("unknown request " + request);
        }
    }

    /**
     * Shows a message in a dialog, which needs no graphics driver, and closes the activity when the
     * dialog is dismissed.
     */
    static void alert(final Activity activity, String text) {
        new AlertDialog.Builder(activity)
                .setMessage(text)
                .setPositiveButton(android.R.string.ok, null)
                .setOnDismissListener(new DialogInterface.OnDismissListener() {
                    @Override
                    public void onDismiss(DialogInterface dialog) {
                        activity.finish();
                    }
                })
                .show();
    }
}
