package rig;

import android.view.InputDevice;
import android.view.KeyEvent;

/** Scenarios that use only a pad or a keyboard, and never touch the screen or tilt the phone. */
final class Controllers {
    /** A key of a French keyboard: Android's key code for it, and the scan code of its position. */
    private record Key(int code, int scanCode) {}

    private static final Key Q_WHERE_A_IS = new Key(45, 30);
    private static final Key RIGHT_ARROW = new Key(22, 106);
    private static final Key SPACE = new Key(62, 57);
    private static final Key ENTER = new Key(66, 28);
    private static final Key ESCAPE = new Key(111, 1);
    private static final int KEYBOARD_ID = 5;

    private final Phone phone = new Phone(Model.SMALL_PHONE);
    private final Player player = new Player(phone);

    /** Uses a pad in the menus, and then flies the first mission from its start to a win. */
    void pad() {
        Pad pad = new Pad(phone);
        launch();
        pad.press(Pad.BUTTON_B);
        Os.require(!phone.activity.finishing, "B does not leave the game");
        pad.press(Pad.BUTTON_A);
        Logcat.awaitScreen("flight");
        pad.press(Pad.BUTTON_START);
        Logcat.awaitScreen("pause");
        pad.flick(Pad.AXIS_HAT_Y, 1);
        pad.flick(Pad.AXIS_X, 1);
        pad.press(Pad.BUTTON_A);
        Logcat.awaitScreen("settings");
        pad.press(Pad.BUTTON_B);
        Logcat.awaitScreen("pause");
        pad.press(Pad.BUTTON_START);
        Logcat.awaitScreen("flight");

        pad.move(Pad.AXIS_LTRIGGER, 1);
        player.until("the left trigger dives", tick -> tick.number("vertical") < 0);
        pad.move(Pad.AXIS_LTRIGGER, 0);
        pad.move(Pad.AXIS_GAS, 1);
        player.until("the right trigger fires", tick -> tick.flag("fire"));
        pad.disconnect();
        Logcat.awaitScreen("pause");
        winWith(new Pad(phone));
    }

    private void winWith(Pad pad) {
        pad.press(Pad.BUTTON_START);
        Logcat.awaitScreen("flight");
        Os.require(!player.after(0.1).flag("fire"), "the lost pad's trigger is released");
        Tick last = player.until("the mission ends", tick -> {
            if (tick.vector("goal") == null) {
                return true;
            }
            Steering steering = Steering.of(tick);
            pad.move(Pad.AXIS_X, steering.steer());
            pad.move(Pad.AXIS_Y, steering.brake());
            pad.hold(Pad.BUTTON_LEFT_SHOULDER, steering.climb());
            return false;
        });
        Os.require(last.number("hull") > 0, "the mission is won");
        Logcat.awaitScreen("result");
        System.out.printf("took all %.0f rings in %.0f s%n",
                last.number("rings_taken"), last.seconds());
    }

    void keyboard() {
        launch();
        type(ENTER);
        Logcat.awaitScreen("flight");
        player.until("the flight begins", tick -> true);
        hold(Q_WHERE_A_IS, true);
        player.until("the key at A steers left", tick -> tick.number("steer") < -0.5);
        hold(Q_WHERE_A_IS, false);
        hold(RIGHT_ARROW, true);
        hold(SPACE, true);
        player.until("the ship steers right and climbs",
                tick -> tick.number("steer") > 0.5 && tick.flag("climb"));
        hold(RIGHT_ARROW, false);
        hold(SPACE, false);
        player.until("the keys are up", tick -> tick.number("steer") == 0 && !tick.flag("climb"));
        type(ESCAPE);
        Logcat.awaitScreen("pause");
    }

    private void launch() {
        phone.launch();
        Logcat.awaitScreen("title");
        Wait.frames(2);
    }

    private void type(Key key) {
        hold(key, true);
        hold(key, false);
    }

    private void hold(Key key, boolean down) {
        KeyEvent event = new KeyEvent(down ? KeyEvent.ACTION_DOWN : KeyEvent.ACTION_UP, key.code(),
                key.scanCode(), InputDevice.SOURCE_KEYBOARD | InputDevice.SOURCE_DPAD, KEYBOARD_ID);
        Os.require(phone.sendKey(event), "the game takes " + key);
    }
}
