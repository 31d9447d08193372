package android.content;

import java.io.File;
import rig.Os;

public class Context {
    private static final Context APPLICATION = new Context();

    public Context getApplicationContext() {
        return APPLICATION;
    }

    public Object getSystemService(String name) {
        return switch (name) {
            case "sensor" -> Os.SENSORS;
            case "audio" -> Os.AUDIO;
            default -> throw Os.fault("there is no fake of the service " + name);
        };
    }

    public File getFilesDir() {
        return Os.folder("files");
    }

    public File getExternalFilesDir(String type) {
        return Os.folder("external");
    }
}
