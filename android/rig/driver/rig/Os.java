package rig;

import android.content.ClipboardManager;
import android.content.res.Configuration;
import android.hardware.SensorManager;
import android.hardware.input.InputManager;
import android.media.AudioManager;
import android.os.PowerManager;
import android.view.Display;
import java.io.File;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * The fake operating system that all the fakes share: its state, its main thread and its checks.
 */
public final class Os {
    public static final int API = Integer.getInteger("rig.api");
    public static final SensorManager SENSORS = new SensorManager();
    public static final AudioManager AUDIO = new AudioManager();
    public static final InputManager INPUT = new InputManager();
    public static final PowerManager POWER = new PowerManager();
    public static final ClipboardManager CLIPBOARD = new ClipboardManager();
    public static final Configuration CONFIGURATION = new Configuration();
    public static final Display DISPLAY = new Display();

    public static volatile Model model;
    public static volatile boolean inForeground;

    private static final String MAIN_NAME = "android-main";
    /** Android reports an app as unresponsive when one callback takes this many seconds. */
    private static final long UNRESPONSIVE_SECONDS = 5;
    private static final ScheduledExecutorService MAIN =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, MAIN_NAME));

    private Os() {}

    /**
     * Fails the scenario at once, from any thread. The process halts, so the code under test cannot
     * catch the failure.
     */
    public static Error fault(String what) {
        new AssertionError(what).printStackTrace();
        Runtime.getRuntime().halt(1);
        return new AssertionError();
    }

    public static void require(boolean holds, String claim) {
        if (!holds) {
            throw fault("expected that " + claim);
        }
    }

    public static boolean isMainThread() {
        return Thread.currentThread().getName().equals(MAIN_NAME);
    }

    public static void requireMainThread() {
        require(isMainThread(), "this is the main thread");
    }

    public static void requireApi(int level) {
        require(API >= level, "no call from API " + level + " is made on API " + API);
    }

    /**
     * Returns a folder that outlives the process, as an app's storage does. Creates the folder if
     * needed.
     */
    public static File folder(String name) {
        File folder = new File(name).getAbsoluteFile();
        require(folder.isDirectory() || folder.mkdirs(), folder + " can be made");
        return folder;
    }

    public static Future<?> post(Runnable work, long delayMilliseconds) {
        return MAIN.schedule(guarded(work), delayMilliseconds, TimeUnit.MILLISECONDS);
    }

    static void repeat(long milliseconds, Runnable work) {
        MAIN.scheduleWithFixedDelay(guarded(work), 0, milliseconds, TimeUnit.MILLISECONDS);
    }

    /** Runs {@code work} on the main thread and waits for it. */
    static void onMain(Runnable work) {
        try {
            MAIN.submit(guarded(work)).get(UNRESPONSIVE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException error) {
            throw fault("the app is not responding: " + error);
        }
    }

    private static Runnable guarded(Runnable work) {
        return () -> {
            try {
                work.run();
            } catch (RuntimeException | Error error) {
                error.printStackTrace();
                throw fault("the app crashed on its main thread");
            }
        };
    }
}
