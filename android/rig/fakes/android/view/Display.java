package android.view;

import java.util.Comparator;
import java.util.List;
import rig.Native;
import rig.Os;

/** The methods that Android's own class lacks are the system's side, for the rig to call. */
public final class Display {
    /** In quarter turns. */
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

    /** Changes the panel for another. It runs at the first of its rates until asked otherwise. */
    public void offer(List<Integer> offered) {
        rates = offered;
        request(requested);
    }

    boolean supports(float wanted) {
        return rates.stream().anyMatch(offered -> offered == wanted);
    }

    /** Takes the lowest rate that is a multiple of a frame rate, or of none for 0. */
    void request(float frameRate) {
        Os.requireMainThread();
        requested = frameRate;
        rate = rates.stream().filter(offered -> offered % frameRate == 0)
                .min(Comparator.naturalOrder()).orElse(rates.get(0));
        Native.setRefreshRate(rate);
    }
}
