package rig;

import java.awt.image.BufferedImage;

/** Scenarios about graphics quality and unusual GPUs. */
final class Graphics {
    /**
     * A screenshot at low or high quality must differ from the one at medium quality by an amount
     * between these two limits. The amount is the mean difference per pixel, from 0 to 255.
     */
    private static final double MIN_CHANGE = 0.1;
    private static final double MAX_CHANGE = 6;
    private static final int THERMAL_STATUS_SEVERE = 3;

    private Graphics() {}

    /**
     * Checks that low and high quality both draw the scene. Low is drawn small and scaled up, and
     * high uses a multisampled buffer.
     */
    static void quality() {
        Phone phone = paused(Model.DENSE_PHONE);
        BufferedImage medium = settled(phone, "medium");
        Setting.HIGH_QUALITY.choose(phone);
        requireSameView(medium, settled(phone, "high"));
        Setting.LOW_QUALITY.choose(phone);
        requireSameView(medium, settled(phone, "low"));
    }

    /**
     * Checks that the paused picture is cached and redrawn with one draw call, even on a 10-bit
     * screen, which cannot be copied to a texture.
     */
    static void tenBit() {
        Gpu.TEN_BIT.select();
        Phone phone = paused(Model.PHONE);
        BufferedImage drawn = settled(phone, "drawn");
        Wait.until("the picture is kept", () -> Native.drawCalls() == 1);
        double change = Picture.difference(drawn, Picture.take(phone, "kept"));
        Os.require(change < MIN_CHANGE, "the kept picture is the same, not " + change + " off");
    }

    /**
     * Checks that high quality and the pause screen still work on a GPU that has no off-screen
     * framebuffers.
     */
    static void noOffscreen() {
        Gpu.NO_OFFSCREEN.select();
        Phone phone = paused(Model.PHONE);
        BufferedImage medium = settled(phone, "medium");
        Setting.HIGH_QUALITY.choose(phone);
        requireSameView(medium, settled(phone, "high"));
    }

    /** Checks that on a GPU that is too old, a dialog explains the problem at every launch. */
    static void oldGpu() {
        Gpu.ES_2.select();
        Phone phone = new Phone(Model.PHONE);
        for (int launch = 0; launch < 2; launch++) {
            phone.launch();
            Wait.until("a dialog shows", () -> phone.activity.dialog != null);
            phone.setFocus(false);
            String message = phone.activity.dialog.message();
            Os.require(message.contains("Mali-400 MP"), "the dialog names the GPU: " + message);
            Os.require(!phone.activity.finishing, "the app waits for the dialog");
            Os.onMain(() -> phone.activity.dialog.onDismiss().onDismiss(phone.activity.dialog));
            Os.require(phone.activity.finishing, "dismissing the dialog exits");
            phone.leave();
            phone.destroyActivity();
        }
    }

    /**
     * Checks that a hot phone draws fewer triangles. The same paused view is drawn twice, so that
     * only the heat can cause a difference.
     */
    static void heat() {
        Phone phone = paused(Model.PHONE);
        settled(phone, "cool");
        int cool = Native.triangles();
        Os.POWER.thermalStatus = THERMAL_STATUS_SEVERE;
        phone.leave();
        phone.comeBack();
        Wait.until("a hot phone draws under two thirds of " + cool + " triangles",
                () -> Native.triangles() < cool * 2 / 3);
        System.out.printf("%d triangles when cool, %d when hot%n", cool, Native.triangles());
        Picture.take(phone, "hot");
    }

    private static Phone paused(Model model) {
        Phone phone = new Phone(model);
        Player player = new Player(phone);
        player.start();
        player.pause();
        return phone;
    }

    /**
     * Waits until the screen's animation ends, which is when two screenshots in a row are equal,
     * and returns the screenshot.
     */
    private static BufferedImage settled(Phone phone, String name) {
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
        Os.require(change > MIN_CHANGE, "the setting changes the picture");
        Os.require(change < MAX_CHANGE, "both pictures show the same place");
    }
}
