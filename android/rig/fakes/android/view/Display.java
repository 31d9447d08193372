package android.view;

import java.util.Comparator;
import java.util.List;
import rig.Native;
import rig.Os;

/**
 * A fake display. It has extra methods that Android's real class lacks, which the tests call to
 * simulate what the system does.
 */
public final class Display {
    /** The display's rotation, in quarter turns. */
    public volatile int rotation;

    private List<Integer> rates = List.of(60);
    private float requested;
    private volatile float rate = 60;

    public int getRotation() {
        return rotation;
    }

    public float getRefreshRate() {
        return rate;
    }

    public float[] getSupportedRefreshRates() {
        float[] supported = new float[rates.size()];
        for (int index = 0; index < supported.length; index++) {
            supported[index] = rates.get(index);
        }
        return supported;
    }

    /**
     * Replaces the list of supported refresh rates. The display uses the first rate unless the app
     * requests another.
     */
    public void offer(List<Integer> offered) {
        rates = offered;
        request(requested);
    }

    boolean supports(float wanted) {
        return rates.stream().anyMatch(offered -> offered == wanted);
    }

    /**
     * Switches to the lowest refresh rate that is a multiple of the frame rate. A frame rate of 0
     * selects the default rate.
     */
    void request(float frameRate) {
        Os.requireMainThread();
        requested = frameRate;
        rate = rates.stream().filter(offered -> offered % frameRate == 0)
                .min(Comparator.naturalOrder()).orElse(rates.get(0));
        Native.setRefreshRate(rate);
    }
}
