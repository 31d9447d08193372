package rig;

import android.media.AudioManager;

/** Scenarios about flying with tilt and touch. */
final class Flying {
    private static final int KEYCODE_VOLUME_UP = 24;
    private static final int KEYCODE_VOLUME_DOWN = 25;
    private static final int SCAN_CODE_VOLUME_DOWN = 114;
    private static final int SCAN_CODE_VOLUME_UP = 115;
    private static final int RINGS_FOR_EACH_PICTURE = 5;
    /**
     * The distance from the safe area's top and right edges to the centre of the pause button, in
     * dp.
     */
    private static final double PAUSE_BUTTON_DP = 30;
    private static final int FIRST_API_WITH_CUTOUTS = 28;

    private Flying() {}

    /** Checks tilt, touch and taking a ring, in each of the two landscape orientations. */
    static void controls(Model model) {
        Phone phone = new Phone(model);
        Player player = new Player(phone);
        player.start();
        for (String side : new String[] {"first", "flipped"}) {
            player.takeRing();
            Picture.take(phone, side);
            requireTurn(player, () -> phone.hands.roll = 20, 1);
            requireTurn(player, () -> phone.hands.roll = -20, -1);
            phone.hands.roll = 0;
            requireClimb(player);
            player.pause();
            phone.flip();
            player.tapMainButton();
        }
        requireTwoFingers(phone, player);
        Os.require(phone.view().haptics > 0, "touches give haptic ticks");
    }

    /**
     * Checks that the screen does not rotate in flight. A player who holds the phone flat and then
     * tilts it forwards for full thrust would otherwise make the system rotate the screen.
     */
    static void orientation() {
        Phone phone = new Phone(Model.SMALL_PHONE);
        Player player = new Player(phone);
        phone.hands.pitch = 0;
        player.start();
        phone.hands.pitch = -30;
        player.after(1);
        Os.require(Os.DISPLAY.rotation == phone.hands.grip, "the screen is locked in flight");
        Os.require(Tick.latest().number("thrust") > 0.9, "the ship is at full thrust");
        player.pause();
        Wait.until("the screen rotates in a pause", () -> Os.DISPLAY.rotation != phone.hands.grip);
    }

    /** Checks the volume keys, that the screen stays on in flight, the camera cut-out, and Back. */
    static void system() {
        Phone phone = new Phone(Model.PHONE);
        Player player = new Player(phone);
        player.start();
        Wait.until("the screen is kept on in flight", () -> phone.view().keepsScreenOn);
        phone.requireKeyReachesSystem(KEYCODE_VOLUME_UP, SCAN_CODE_VOLUME_UP);
        phone.requireKeyReachesSystem(KEYCODE_VOLUME_DOWN, SCAN_CODE_VOLUME_DOWN);
        Os.require(phone.activity.volumeStream == AudioManager.STREAM_MUSIC,
                "the volume keys control the game's volume");

        requirePauseButtonClearOfCutout(phone, player);
        player.tapMainButton();
        phone.back();
        Logcat.awaitScreen("pause");
        Wait.until("the screen may sleep in a pause", () -> !phone.view().keepsScreenOn);
        phone.back();
        Logcat.awaitScreen("title");
        Os.require(!phone.activity.finishing, "Back leaves only from the title");
        phone.back();
        Wait.until("Back leaves the game", () -> phone.activity.finishing);

        phone.leave();
        phone.destroyActivity();
        player.start();
        Picture.take(phone, "relaunched");
    }

    /**
     * Checks that on a device with no sensor and no audio output, the touch stick steers and no
     * sound is opened.
     */
    static void bare() {
        Native.plugAudio(false);
        Phone phone = new Phone(Model.WITHOUT_SENSORS);
        Player player = new Player(phone);
        player.start();
        phone.hands.press(0, 0.15, 0.75);
        requireTurn(player, () -> phone.hands.slide(0, 0.3, 0.75), 1);
        Picture.take(phone, "stick");
        requireTurn(player, () -> phone.hands.slide(0, 0.02, 0.75), -1);
        Os.require(Native.openAudioStreams() == 0, "no sound was opened");
    }

    /** Plays from the first launch to the result screen of the first mission. */
    static void mission() {
        Phone phone = new Phone(Model.SHARP_PHONE);
        Player player = new Player(phone);
        phone.launch();
        Logcat.awaitScreen("title");
        Wait.frames(Menus.ARRIVAL_FRAMES);
        Picture.take(phone, "title");
        Tick tick = player.tapMainButton();
        while (tick.vector("goal") != null) {
            tick = player.takeRing();
            int taken = (int) tick.number("rings_taken");
            if (taken % RINGS_FOR_EACH_PICTURE == 1) {
                Picture.take(phone, "ring-" + taken);
            }
        }
        Os.require(tick.number("hull") > 0, "the mission is won");
        Logcat.awaitScreen("result");
        Wait.frames(Menus.ARRIVAL_FRAMES);
        Picture.take(phone, "result");
        System.out.printf("took all %.0f rings in %.0f s%n",
                tick.number("rings_taken"), tick.seconds());
    }

    /**
     * Checks that steering turns the ship. {@code right} is 1 for a right turn and -1 for a left
     * turn.
     */
    private static void requireTurn(Player player, Runnable steer, int right) {
        steer.run();
        Tick before = player.until("the ship steers", tick -> tick.number("steer") * right > 0.3);
        Tick after = player.after(0.6);
        double turned = Math.IEEEremainder(before.yaw() - after.yaw(), 360) * right;
        Os.require(after.number("steer") * right > 0.3, "the steering holds");
        Os.require(turned > 5, "the ship turns the way it is steered, not by " + turned);
    }

    /**
     * Checks that the layout keeps the pause button clear of the camera cut-out, by tapping where
     * the button should be. The cut-out is wider than the button, so the tap misses if the layout
     * ignores the cut-out.
     */
    private static void requirePauseButtonClearOfCutout(Phone phone, Player player) {
        player.pause();
        phone.flip();
        player.tapMainButton();
        double inward = PAUSE_BUTTON_DP * Os.model.density();
        int cutout = Os.API >= FIRST_API_WITH_CUTOUTS ? Os.model.cutout() : 0;
        phone.hands.tap(1 - (cutout + inward) / phone.width, inward / phone.height);
        Logcat.awaitScreen("pause");
    }

    private static void requireClimb(Player player) {
        player.climb(true);
        double start = player.until("a touch climbs", tick -> tick.flag("climb")).position()[2];
        Os.require(player.after(1).position()[2] > start + 5, "the ship rises");
        player.climb(false);
        player.until("lifting the finger ends the climb", tick -> !tick.flag("climb"));
    }

    private static void requireTwoFingers(Phone phone, Player player) {
        player.climb(true);
        player.fire(true);
        player.until("both fingers count", tick -> tick.flag("climb") && tick.flag("fire"));
        player.climb(false);
        player.until("only fire stays held", tick -> !tick.flag("climb") && tick.flag("fire"));
        player.climb(true);
        player.until("climb is held again", tick -> tick.flag("climb") && tick.flag("fire"));
        phone.hands.cancel();
        player.until("a cancel releases both", tick -> !tick.flag("climb") && !tick.flag("fire"));
    }
}
