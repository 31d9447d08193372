package android.widget;

import android.content.Context;
import android.text.Editable;
import android.view.View;

public final class EditText extends View {
    private String text = "";

    public EditText(Context context) {
        super(context);
    }

    public void setSingleLine() {}

    public void setSelectAllOnFocus(boolean selects) {}

    public void setText(CharSequence words) {
        text = words.toString();
    }

    public Editable getText() {
        return new Editable() {
            @Override
            public String toString() {
                return text;
            }
        };
    }
}
