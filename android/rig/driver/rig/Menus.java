package rig;

/** A tour of the title's tiles, which also draws enemies and crowds with a phone's GL. */
final class Menus {
    /** Enough for a screen to finish sliding in. */
    static final int ARRIVAL_FRAMES = 30;

    /** Fewer, because once the map is still it is drawn only once a second. */
    private static final int MAP_FRAMES = 10;
    private static final double DOCK_Y = 0.885;
    private static final double FIRST_TILE_X = 0.17;
    private static final double TILE_WIDTH = 0.138;
    private static final String[] MODES = {"daily", "endless", "swarm", "classic"};

    private final Phone phone = new Phone(Model.PHONE);
    private final Background background = new Background();

    void tour() {
        phone.launch();
        Logcat.awaitScreen("title");
        phone.leave();
        background.requireAsleep();
        phone.comeBack();

        tapTile(0, "missions");
        Wait.frames(MAP_FRAMES);
        Picture.take(phone, "missions");
        back("title");
        for (int mode = 0; mode < MODES.length; mode++) {
            tapTile(1 + mode, "flight");
            Wait.frames(ARRIVAL_FRAMES);
            Picture.take(phone, MODES[mode]);
            back("pause");
            back("title");
        }
        Os.require(!phone.activity.finishing, "Back leaves only from the title");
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
