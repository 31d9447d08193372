package android.content;

import android.content.res.Resources;
import java.io.File;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import rig.Os;

public class Context {
    private static final Context APPLICATION = new Context();
    private static final Map<BroadcastReceiver, IntentFilter> RECEIVERS = new ConcurrentHashMap<>();

    public Context getApplicationContext() {
        return APPLICATION;
    }

    public Object getSystemService(String name) {
        return switch (name) {
            case "sensor" -> Os.SENSORS;
            case "audio" -> Os.AUDIO;
            case "input" -> Os.INPUT;
            case "power" -> Os.POWER;
            case "clipboard" -> Os.CLIPBOARD;
            default -> throw Os.fault("there is no fake of the service " + name);
        };
    }

    public Resources getResources() {
        return new Resources();
    }

    public ContentResolver getContentResolver() {
        return new ContentResolver();
    }

    public Intent registerReceiver(BroadcastReceiver receiver, IntentFilter filter) {
        Os.require(RECEIVERS.put(receiver, filter) == null, "a receiver is registered once");
        return null;
    }

    public void unregisterReceiver(BroadcastReceiver receiver) {
        Os.require(RECEIVERS.remove(receiver) != null, "the receiver was registered");
    }

    /**
     * Sends a broadcast to the registered receivers. The tests call this to simulate a broadcast
     * from the system.
     */
    public static void broadcast(String action) {
        RECEIVERS.forEach((receiver, filter) -> {
            if (filter.action().equals(action)) {
                receiver.onReceive(APPLICATION, new Intent());
            }
        });
    }

    public File getFilesDir() {
        return Os.folder("files");
    }

    public File getCacheDir() {
        return Os.folder("cache");
    }

    public File getExternalFilesDir(String type) {
        return Os.folder("external");
    }
}
