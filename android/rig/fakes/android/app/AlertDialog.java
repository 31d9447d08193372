package android.app;

import android.content.Context;
import android.content.DialogInterface;
import android.view.View;
import rig.Os;

public record AlertDialog(String message, DialogInterface.OnDismissListener onDismiss, View view,
        DialogInterface.OnClickListener onAccept) implements DialogInterface {
    public static final class Builder {
        private final Activity activity;
        private String message;
        private boolean hasButton;
        private OnDismissListener onDismiss;
        private View view;
        private OnClickListener onAccept;

        public Builder(Context context) {
            Os.require(context instanceof Activity, "a dialog belongs to an activity");
            activity = (Activity) context;
        }

        public Builder setMessage(CharSequence text) {
            message = text.toString();
            return this;
        }

        public Builder setPositiveButton(int label, OnClickListener listener) {
            hasButton = true;
            return this;
        }

        public Builder setPositiveButton(CharSequence label, OnClickListener listener) {
            onAccept = listener;
            return setPositiveButton(0, listener);
        }

        public Builder setNegativeButton(CharSequence label, OnClickListener listener) {
            return this;
        }

        public Builder setTitle(CharSequence title) {
            return setMessage(title);
        }

        public Builder setView(View content) {
            view = content;
            return this;
        }

        public Builder setOnDismissListener(OnDismissListener listener) {
            onDismiss = listener;
            return this;
        }

        public AlertDialog show() {
            Os.requireMainThread();
            Os.require(hasButton && activity.dialog == null, "there is one dialog, with a button");
            activity.dialog = new AlertDialog(message, onDismiss, view, onAccept);
            return activity.dialog;
        }
    }
}
