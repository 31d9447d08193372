package android.content;

public interface DialogInterface {
    interface OnClickListener {}

    interface OnDismissListener {
        void onDismiss(DialogInterface dialog);
    }
}
