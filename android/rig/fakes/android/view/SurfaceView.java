package android.view;

import android.content.Context;
import rig.Os;

public class SurfaceView extends View {
    public SurfaceHolder.Callback callback;
    /** The view's surface, or null while it has none. */
    public Surface surface;

    private final SurfaceHolder holder = new SurfaceHolder() {
        @Override
        public void addCallback(Callback added) {
            Os.requireMainThread();
            callback = added;
        }

        @Override
        public Surface getSurface() {
            Os.require(surface != null, "the surface is used only while it exists");
            return surface;
        }
    };

    public SurfaceView(Context context) {
        super(context);
    }

    public SurfaceHolder getHolder() {
        return holder;
    }
}
