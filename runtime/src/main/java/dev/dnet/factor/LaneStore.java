package dev.dnet.factor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Hands out the arrays of lanes for one thread's share of a run. They are those of the thread's last run where they
 * fit, since fresh memory costs as much as the draws that fill it.
 */
public final class LaneStore {
    private static final ThreadLocal<LaneStore> LAST = new ThreadLocal<>();

    /** 8 MB. */
    private static final int MOST_KEPT_CELLS = 1 << 20;

    private final int lanes;
    private final List<double[]> kept = new ArrayList<>();
    private final double[] zeros;
    private final double[] ones;
    private final double[] minusOnes;
    private int taken;

    public LaneStore(int lanes) {
        this.lanes = lanes;
        zeros = new double[lanes];
        ones = new double[lanes];
        minusOnes = new double[lanes];
        Arrays.fill(ones, 1);
        Arrays.fill(minusOnes, -1);
    }

    /** The calling thread's store. Whatever the thread took from it before must no longer be in use. */
    public static LaneStore reclaimed(int lanes) {
        LaneStore store = LAST.get();
        if (store == null || store.lanes != lanes) {
            store = new LaneStore(lanes);
            LAST.set(store);
        }
        store.taken = 0;
        return store;
    }

    public int lanes() {
        return lanes;
    }

    /** Shared, so only for reading. */
    public double[] zeros() {
        return zeros;
    }

    double[] ones() {
        return ones;
    }

    public void add(double[] a, double[] b, double[] out) {
        Lanes.addProduct(a, b, ones, out);
    }

    public void subtract(double[] a, double[] b, double[] out) {
        Lanes.addProduct(a, b, minusOnes, out);
    }

    /** An array that may hold anything. */
    public double[] take() {
        if (taken < kept.size()) {
            return kept.get(taken++);
        }
        double[] fresh = new double[lanes];
        if (taken < MOST_KEPT_CELLS / lanes) {
            kept.add(fresh);
            taken++;
        }
        return fresh;
    }
}
