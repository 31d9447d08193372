package rig;

import java.awt.image.BufferedImage;

/** Low is drawn small and stretched, and high through a multisampled buffer. Both must show. */
final class Quality {
    /** Mean differences from the picture at medium, in levels of one colour out of 255. */
    private static final double LEAST_CHANGE = 0.1;
    private static final double MOST_CHANGE = 6;
    private static final double LOW_X = 0.695;
    private static final double HIGH_X = 0.865;

    private final Phone phone = new Phone(Model.DENSE_PHONE);

    void compare() {
        new Player(phone).start();
        back();
        BufferedImage medium = settled("medium");
        requireSameView(medium, choose(HIGH_X, "high"));
        requireSameView(medium, choose(LOW_X, "low"));
    }

    /** From the pause screen, by way of Settings and its Display tab, and back. */
    private BufferedImage choose(double x, String name) {
        phone.hands.tap(0.69, 0.82);
        Logcat.awaitScreen("settings");
        phone.hands.tap(0.685, 0.09);
        phone.hands.tap(x, 0.25);
        back();
        return settled(name);
    }

    private void back() {
        phone.back();
        Logcat.awaitScreen("pause");
    }

    /** The screen has finished sliding in when two pictures in a row are the same. */
    private BufferedImage settled(String name) {
        BufferedImage[] latest = {Picture.take(phone, name)};
        Wait.until("the picture comes to rest", () -> {
            BufferedImage before = latest[0];
            latest[0] = Picture.take(phone, name);
            return Picture.difference(before, latest[0]) == 0;
        });
        return latest[0];
    }

    private static void requireSameView(BufferedImage medium, BufferedImage other) {
        double change = Picture.difference(medium, other);
        System.out.printf("differs from medium by %.2f%n", change);
        Os.require(change > LEAST_CHANGE, "the setting changes the picture");
        Os.require(change < MOST_CHANGE, "it is still a picture of the same place");
    }
}
