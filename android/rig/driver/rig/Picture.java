package rig;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Takes screenshots from the frame that the game passes to EGL. */
final class Picture {
    private static final int PHONE_DEPTH_BITS = 16;
    /**
     * The fewest distinct colours in a real picture. A blank frame has only a few, and a frame of
     * the game has thousands.
     */
    private static final int MIN_COLOURS = 200;

    private Picture() {}

    /** Saves the next frame as {@code name}.png and returns it. Fails if the frame is blank. */
    static BufferedImage take(Phone phone, String name) {
        Wait.until("frames reach the new surface",
                () -> Native.lastWindow() == phone.view().surface.window());
        int width = phone.width;
        int height = phone.height;
        ByteBuffer rgba = ByteBuffer.allocateDirect(width * height * 4);
        Native.capture(rgba, width, height);
        Wait.until("a frame is drawn", () -> !Native.capturing());

        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) {
                image.setRGB(x, y, rgba.getInt() >>> 8);
            }
        }
        try {
            ImageIO.write(image, "png", new File(name + ".png"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        long colours = Arrays.stream(image.getRGB(0, 0, width, height, null, 0, width))
                .distinct().count();
        Os.require(colours >= MIN_COLOURS, name + " is a picture, not " + colours + " colours");
        Os.require(Native.depthBits() == PHONE_DEPTH_BITS, "the depth buffer is a phone's");
        return image;
    }

    /**
     * Returns the mean difference between two images, from 0 to 255. Only the green channel is
     * compared, as an estimate of brightness.
     */
    static double difference(BufferedImage one, BufferedImage other) {
        long sum = 0;
        for (int y = 0; y < one.getHeight(); y++) {
            for (int x = 0; x < one.getWidth(); x++) {
                sum += Math.abs((one.getRGB(x, y) >> 8 & 0xff) - (other.getRGB(x, y) >> 8 & 0xff));
            }
        }
        return (double) sum / one.getWidth() / one.getHeight();
    }
}
