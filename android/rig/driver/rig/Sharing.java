package rig;

import android.app.AlertDialog;
import android.content.Intent;
import android.net.Uri;
import android.widget.EditText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Scenarios about making a course, sharing a course and receiving a course. */
final class Sharing {
    private static final String TEXT = "android.intent.extra.TEXT";
    private static final int FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY = 0x100000;
    private static final int FLAG_GRANT_READ_URI_PERMISSION = 1;
    private static final Path PROJECT = Path.of(System.getProperty("rig.project"));
    /**
     * The folder in which these Android tests and the browser tests leave links to shared levels
     * for each other.
     */
    private static final Path LINKS = Path.of(System.getProperty("rig.links"));
    private static final String NAME = "翼の道";
    private static final int ATTEMPTS = 3;
    /** The screen after a win ignores touches for fewer frames than this. */
    private static final int PROOF_FRAMES = 40;

    private final Phone phone = new Phone(Model.PHONE);
    private final Player player = new Player(phone);

    /**
     * Makes a winding course with an arch in the editor, names it, wins a test flight on it and
     * shares it.
     */
    void make() throws IOException {
        phone.launch();
        Logcat.awaitScreen("title");
        tap(0.86, 0.885, "levels");
        tap(0.8, 0.9, "maker-setup");
        tap(0.86, 0.9, "flight");
        player.until("the flight begins", tick -> true);
        player.climb(true);
        for (double roll : new double[] {0, 8, -8}) {
            phone.hands.roll = roll;
            player.after(4);
            player.climb(false);
            player.fire(roll == 0);
        }
        phone.hands.roll = 0;
        Picture.take(phone, "making");
        phone.back();
        Logcat.awaitScreen("editor");

        tap(0.28, 0.09, "editor");
        answer(NAME);

        boolean won = false;
        for (int attempt = 0; attempt < ATTEMPTS && !won; attempt++) {
            tap(0.92, 0.09, "flight");
            player.flyToEnd();
            // Read the result from the game's state log (the trace). The current screen does not
            // tell a win from a loss, because both end on the same screen at first.
            Wait.frames(2);
            won = Tick.latest().vector("goal") == null && Tick.latest().number("hull") > 0;
        }
        Os.require(won, "the course is won");
        Logcat.awaitScreen("editor-proof");
        Wait.frames(PROOF_FRAMES);
        tap(0.68, 0.84, "share");
        answer("Kit");
        Wait.frames(PROOF_FRAMES);
        tap(0.3, 0.9, "share");
        Wait.until("the share sheet opens", () -> phone.activity.started != null);
        Intent sent = (Intent) phone.activity.started.extras.get("android.intent.extra.INTENT");
        String message = sent.getCharSequenceExtra(TEXT).toString();
        Os.require(message.contains(NAME), "the shared text has the course's name");
        Os.require(sent.type.equals("image/png") && sent.flags == FLAG_GRANT_READ_URI_PERMISSION
                && new File(phone.activity.getCacheDir(), "tiltwing.png").length() > 0,
                "a picture is shared too");
        Picture.take(phone, "share");
        Files.writeString(LINKS.resolve("from-android.txt"), message);
    }

    /**
     * Launches the app as Android's Share menu would, with a link to a level that the browser tests
     * made.
     */
    void fromBrowser() throws IOException {
        String[] lines = Files.readString(LINKS.resolve("from-browser.txt")).split("\n");
        phone.launch(sending(lines[0]));
        Os.require(Logcat.await("ghost ").contains(lines[1]), "the ghost has " + lines[1]);
        Logcat.awaitScreen("level");
        tap(0.87, 0.72, "flight");
        player.until("the flight begins", tick -> true);
        player.takeRing();
        Picture.take(phone, "against-the-ghost");
    }

    /**
     * Checks every way to receive a level: shared text, an opened file, Paste and the file picker.
     */
    void receive() throws IOException {
        String code = Files.readString(PROJECT.resolve("tests/fixtures/code-1.txt"));
        Intent stale = sending(code);
        stale.flags = FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY;
        phone.launch(stale);
        Logcat.awaitScreen("title");
        player.tapMainButton();
        Os.require(levelCount() == 0, "an intent from the list of recent apps is ignored");

        deliver(sending(code));
        Logcat.await("ghost ");
        Logcat.awaitScreen("level");
        deliver(opening(new File("missing.toml")));
        Os.require(Logcat.await("notice ").contains("missing.toml"), "the cause is given");
        deliver(opening(PROJECT.resolve("tests/fixtures/level-2.toml").toFile()));
        Logcat.await("screen level");
        Os.require(levelCount() == 2, "both levels are kept");

        phone.back();
        Logcat.awaitScreen("levels");
        Os.CLIPBOARD.text = code.substring(0, code.length() / 2);
        tap(0.2, 0.9, "levels");
        Os.require(Logcat.await("notice ").contains("missing"), "half a code is refused");
        tap(0.38, 0.9, "levels");
        Wait.until("the picker opens", () -> phone.activity.started != null);
        Intent picked = opening(PROJECT.resolve("tests/fixtures/recording-1.recording").toFile());
        phone.answerPicker(picked);
        Logcat.awaitScreen("level");
    }

    private void answer(String text) {
        Wait.until("a text box opens", () -> phone.activity.dialog != null);
        AlertDialog dialog = phone.activity.dialog;
        phone.activity.dialog = null;
        phone.setFocus(false);
        ((EditText) dialog.view()).setText(text);
        Os.onMain(() -> dialog.onAccept().onClick(dialog, 0));
        phone.setFocus(true);
    }

    private static Intent sending(String text) {
        return new Intent("android.intent.action.SEND").putExtra(TEXT, text);
    }

    private static Intent opening(File file) {
        Intent intent = new Intent("android.intent.action.VIEW");
        intent.data = new Uri(file);
        return intent;
    }

    private static long levelCount() {
        String[] names = Os.folder("external/levels/received").list();
        return Arrays.stream(names).filter(name -> name.endsWith(".toml")).count();
    }

    private void deliver(Intent intent) {
        phone.leave();
        Os.onMain(() -> phone.activity.performNewIntent(intent));
        phone.comeBack();
    }

    private void tap(double x, double y, String screen) {
        Wait.frames(Menus.STILL_SCREEN_FRAMES);
        phone.hands.tap(x, y);
        Logcat.awaitScreen(screen);
    }
}
