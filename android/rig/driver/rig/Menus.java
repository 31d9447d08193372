package rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Test scenarios that open every game mode from the title screen, and check that each mode and each
 * biome can be drawn with a phone's OpenGL ES.
 */
final class Menus {
    /** The number of frames that a screen needs to finish sliding in. */
    static final int ARRIVAL_FRAMES = 30;

    /**
     * The number of frames to wait on a screen that stops animating. The number is small, because
     * the game redraws such a screen only once a second.
     */
    static final int STILL_SCREEN_FRAMES = 10;

    private static final double DOCK_Y = 0.885;
    private static final double FIRST_TILE_X = 0.17;
    private static final double TILE_WIDTH = 0.138;
    private static final int EXPEDITION_TILE = 1;
    private static final int DAILY_TILE = 2;
    private static final int MORE_TILE = 4;
    /** The modes on the screen that the More tile opens, from left to right. */
    private static final String[] MODES = {"endless", "swarm", "classic"};
    private static final double FIRST_MODE_X = 0.22;
    private static final double MODE_WIDTH = 0.2;
    private static final double MODES_Y = 0.55;
    private static final double FLY_X = 0.85;
    private static final double FLY_Y = 0.76;
    private static final double FLY_EXPEDITION_Y = 0.84;
    private static final int MY_LEVELS_TILE = 5;
    /** The Fly button of the level that is selected in My levels. */
    private static final double[] FLY_LEVEL = {0.77, 0.25};
    private static final String[] WORLDS = {"atoll", "canyon", "glacier", "ember"};
    /**
     * A level that starts high over a long valley, where poor depth precision would be visible at
     * the distant shores.
     */
    private static final String LEVEL = """
            format = 1
            name = "View"
            world = "%s"
            start = { position = [-900, 0, 70] }
            rings = [{ position = [-500, 0, 60] }]
            [terrain]
            kind = "hills"
            valleys = [{ points = [[-1000, 0], [0, 0], [900, 200]] }]
            """;

    private final Phone phone;

    Menus(Model model) {
        phone = new Phone(model);
    }

    void modes() {
        Background background = new Background();
        phone.launch();
        Logcat.awaitScreen("title");
        phone.leave();
        background.requireAsleep();
        phone.comeBack();

        tapTile(0, "missions");
        Wait.frames(STILL_SCREEN_FRAMES);
        Picture.take(phone, "missions");
        back("title");
        tapTile(EXPEDITION_TILE, "expedition");
        flyAndReturn("expedition", "expedition");
        back("title");
        tapTile(DAILY_TILE, "mode");
        flyAndReturn("daily", "mode");
        back("title");
        tapTile(MORE_TILE, "modes");
        for (int mode = 0; mode < MODES.length; mode++) {
            Wait.frames(STILL_SCREEN_FRAMES);
            phone.hands.tap(FIRST_MODE_X + mode * MODE_WIDTH, MODES_Y);
            Logcat.awaitScreen("mode");
            flyAndReturn(MODES[mode], "mode");
            back("modes");
        }
        back("title");
        Os.require(!phone.activity.finishing, "Back leaves only from the title");
    }

    /**
     * For each world, puts a level in the folder that a player can open over USB, and flies that
     * level.
     */
    void worlds() throws IOException {
        phone.launch();
        Logcat.awaitScreen("title");
        for (String world : WORLDS) {
            Path level = Os.folder("external/levels").toPath().resolve(world + ".toml");
            Files.writeString(level, LEVEL.formatted(world));
            tapTile(MY_LEVELS_TILE, "levels");
            Wait.frames(STILL_SCREEN_FRAMES);
            phone.hands.tap(FLY_LEVEL[0], FLY_LEVEL[1]);
            Logcat.awaitScreen("flight");
            Picture.take(phone, world);
            back("pause");
            back("levels");
            back("title");
            Files.delete(level);
        }
    }

    /**
     * Checks that the text which the Diagnostics screen copies contains the fake system's real
     * values.
     */
    void diagnostics() {
        Gpu.TEN_BIT.select();
        Native.needAudioBursts(3);
        Os.onMain(() -> Os.DISPLAY.offer(List.of(90)));
        Player player = new Player(phone);
        player.start();
        player.pause();
        Setting.DIAGNOSTICS.tap(phone);
        Logcat.awaitScreen("diagnostics");
        Wait.frames(ARRIVAL_FRAMES);
        Picture.take(phone, "diagnostics");
        phone.hands.tap(0.88, 0.09);
        Wait.until("Copy fills the clipboard", () -> Os.CLIPBOARD.text != null);
        System.out.println(Os.CLIPBOARD.text);
        for (String fact : List.of("API " + Os.API + ", Fake Phone", "OpenGL ES 3", "10-10-10",
                "depth 16", "display 90 Hz", "gravity", "1440 frames", "1 underrun")) {
            Os.require(Os.CLIPBOARD.text.contains(fact), "the text has " + fact);
        }
    }

    /** Starts the flight that the open screen offers, takes a picture, and goes back. */
    private void flyAndReturn(String picture, String screen) {
        Wait.frames(STILL_SCREEN_FRAMES);
        phone.hands.tap(FLY_X, screen.equals("expedition") ? FLY_EXPEDITION_Y : FLY_Y);
        Logcat.awaitScreen("flight");
        Wait.frames(ARRIVAL_FRAMES);
        Picture.take(phone, picture);
        back("pause");
        back(screen);
    }

    private void tapTile(int tile, String screen) {
        Wait.frames(ARRIVAL_FRAMES);
        phone.hands.tap(FIRST_TILE_X + tile * TILE_WIDTH, DOCK_Y);
        Logcat.awaitScreen(screen);
    }

    private void back(String screen) {
        phone.back();
        Logcat.awaitScreen(screen);
    }
}
