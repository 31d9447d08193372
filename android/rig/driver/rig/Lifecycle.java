package rig;

import android.app.Activity;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Scenarios in which the app is interrupted, sent to the background or killed. */
final class Lifecycle {
    /** The flags SYSTEM_UI_FLAG_IMMERSIVE_STICKY, _FULLSCREEN and _HIDE_NAVIGATION, combined. */
    private static final int IMMERSIVE = 0x1000 | 0x4 | 0x2;
    private static final int ROUNDS = 100;
    private static final int ROUNDS_FOR_EACH_NEW_ACTIVITY = 5;
    private static final double MAX_SECONDS_LOST = 5;
    private static final Path BEFORE_THE_KILL = Path.of("before-the-kill.json");

    private final Phone phone = new Phone(Model.PHONE);
    private final Player player = new Player(phone);
    private final Background background = new Background();

    /** Interrupts a flight in every possible way, each time with a finger on the screen. */
    void interruptions() {
        player.start();
        interrupt("Home", phone::leave, phone::comeBack);
        interrupt("the screen locks", phone::pause, phone::resume);
        interrupt("a call", () -> phone.setRinging(true), () -> phone.setRinging(false));
        interrupt("split screen", this::enterSplitScreen, this::leaveSplitScreen);
        interrupt("a new activity", this::destroy, phone::launch);
    }

    private void interrupt(String what, Runnable begin, Runnable end) {
        System.out.println(what);
        player.climb(true);
        player.until("a touch climbs", tick -> tick.flag("climb"));
        begin.run();
        phone.hands.liftWithoutEvent();
        Logcat.awaitScreen("pause");
        double pausedAt = Logcat.paused().seconds();
        background.requireAsleep();

        // Simulate a player who comes back holding the phone at a very different angle.
        phone.hands.roll = phone.hands.roll > 0 ? -10 : 10;
        phone.hands.pitch = phone.hands.roll > 0 ? 80 : 30;
        end.run();
        Picture.take(phone, "after " + what);
        Os.require(Logcat.screen().equals("pause"), "the game comes back on the pause screen");
        Os.require(Tick.latest().seconds() == pausedAt, "no time has passed in the flight");
        Os.require((phone.view().systemUiFlags & IMMERSIVE) == IMMERSIVE, "the bars are hidden");
        Wait.until("the sound starts again", () -> Native.runningAudioStreams() == 1);

        player.tapMainButton();
        Tick tick = player.after(0.2);
        Os.require(!tick.flag("climb"), "the finger that was down is released");
        Os.require(tick.number("steer") == 0, "the new pose is neutral: " + tick.number("steer"));
    }

    private void enterSplitScreen() {
        phone.setFocus(false);
        background.requireAsleep();
        long frames = Native.frames();
        phone.resize(Os.model.width() * 2 / 3);
        Wait.until("the window is drawn at its new size", () -> Native.frames() > frames + 1);
    }

    private void leaveSplitScreen() {
        phone.resize(Os.model.width());
        phone.setFocus(true);
    }

    private void destroy() {
        phone.leave();
        phone.destroyActivity();
    }

    /**
     * Leaves and resumes the app 100 times, 20 of them with a new activity, and checks that no
     * resource leaks.
     */
    void endurance() {
        player.start();
        Usage.now();
        round(true);
        Usage first = usageAsleep();
        List<WeakReference<Activity>> destroyed = new ArrayList<>();
        for (int round = 1; round <= ROUNDS; round++) {
            boolean newActivity = round % ROUNDS_FOR_EACH_NEW_ACTIVITY == 0;
            if (newActivity) {
                destroyed.add(new WeakReference<>(phone.activity));
            }
            round(newActivity);
            // In two of every three rounds, leave again at once, while the game is still waking up.
            Wait.frames(round % 3 == 0 ? 2 : 0);
        }
        Usage last = usageAsleep();
        Os.require(last.isWithin(first), "nothing grows from " + first + " to " + last);
        System.gc();
        Os.require(destroyed.stream().allMatch(old -> old.get() == null), "no activity leaks");

        player.tapMainButton();
        player.after(0.5);
        Picture.take(phone, "after " + ROUNDS + " rounds");
        System.out.println(first + " -> " + last);
    }

    private void round(boolean newActivity) {
        phone.leave();
        if (newActivity) {
            phone.destroyActivity();
            phone.launch();
        } else {
            phone.comeBack();
        }
    }

    private Usage usageAsleep() {
        phone.leave();
        background.requireAsleep();
        Usage usage = Usage.now();
        phone.comeBack();
        return usage;
    }

    /**
     * Pauses a flight. The process is killed as soon as {@code onPause} returns, which is the
     * earliest that Android may kill it.
     */
    void beforeKill() throws IOException {
        player.start();
        player.takeRing();
        phone.pause();
        Files.writeString(BEFORE_THE_KILL, Logcat.paused().json());
    }

    /**
     * Checks that the flight continues. Runs in a new process, on the files that {@link
     * #beforeKill} left.
     */
    void afterKill() throws IOException {
        Tick before = new Tick(Files.readString(BEFORE_THE_KILL));
        Files.delete(Tick.trace().toPath());
        Tick after = player.start();
        double gap = after.seconds() - before.seconds();
        Os.require(gap > 0 && gap < 2, "Continue goes on from the pause, not " + gap + " s off");
        Os.require(after.number("rings_taken") >= 1, "the ring is still taken");
        Os.require(after.number("score") >= before.number("score"), "the score is kept");
        double moved = Math.hypot(after.position()[0] - before.position()[0],
                after.position()[1] - before.position()[1]);
        Os.require(moved <= gap * 100, "the ship is where it was, not " + moved + " m away");
    }

    /**
     * Flies for this many seconds. The process is then killed in flight, without a pause or a
     * warning.
     */
    void beforeCrash(double seconds) {
        player.start();
        player.after(seconds);
    }

    /**
     * Checks that little of the flight was lost. Runs in a new process, on the files that {@link
     * #beforeCrash} left.
     */
    void afterCrash(double flyOnSeconds) throws IOException {
        double killedAt = Tick.latest().seconds();
        Files.delete(Tick.trace().toPath());
        player.start();
        double lost = killedAt - Tick.first().seconds();
        System.out.printf("killed at %.2f s, and %.2f s were lost%n", killedAt, lost);
        Os.require(lost > -0.1 && lost <= MAX_SECONDS_LOST, "Continue is at most 5 s behind");
        player.after(flyOnSeconds);
    }

    /**
     * Makes the engine panic by offering no EGL configuration. The xtask command checks that the
     * panic appears in logcat.
     */
    void panic() {
        Gpu.NO_CONFIGURATION.select();
        phone.launch();
        Wait.milliseconds(30_000);
        throw Os.fault("the panic did not end the process");
    }
}
