package dev.dnet.factor;

import java.util.ArrayDeque;

/**
 * Runs one plan on many sets of probabilities at once, such as posterior draws. A table is an array of cells, and a
 * cell an array of lanes. The working space is reused, so one instance serves one thread.
 *
 * <p>Nothing is rescaled here. With inputs of at most 1, underflow costs a negligible absolute error, so a result above
 * {@link #TRUSTED} is right; a lane below it must be done again by {@link Plan#sum}.
 */
public final class Lanes {
    /** The least result that underflow cannot have spoiled. */
    public static final double TRUSTED = 1e-250;

    private final Step[] steps;
    private final int inputs;
    private final double[] zeros;
    private final double[][][] slots;

    Lanes(Step[] steps, int inputs, LaneStore store) {
        this.steps = steps;
        this.inputs = inputs;
        slots = new double[inputs + 1 + steps.length][][];
        slots[inputs] = new double[][] {store.ones()};
        zeros = store.zeros();
        // A result is read once, so its cells can serve later steps and stay in the cache.
        var spare = new ArrayDeque<double[]>();
        for (int i = 0; i < steps.length; i++) {
            double[][] cells = new double[steps[i].size][];
            for (int cell = 0; cell < cells.length; cell++) {
                cells[cell] = spare.isEmpty() ? store.take() : spare.pop();
            }
            slots[inputs + 1 + i] = cells;
            for (int operand : new int[] {steps[i].left, steps[i].right}) {
                for (int cell = 0; operand > inputs && cell < slots[operand].length; cell++) {
                    spare.push(slots[operand][cell]);
                }
            }
        }
    }

    /** The unnormalised table over the kept variables. The next call overwrites it. */
    public double[][] sum(double[][][] tables) {
        System.arraycopy(tables, 0, slots, 0, inputs);
        for (int i = 0; i < steps.length; i++) {
            steps[i].sumProducts(slots[steps[i].left], slots[steps[i].right], zeros, slots[inputs + 1 + i]);
        }
        return slots[slots.length - 1];
    }

    /** Sets {@code out} to the product of {@code a} and {@code b}, lane by lane. */
    public static void multiply(double[] a, double[] b, double[] out) {
        for (int lane = 0; lane < out.length; lane++) {
            out[lane] = a[lane] * b[lane];
        }
    }

    /**
     * Sets {@code out} to {@code base} plus the product of {@code a} and {@code b}, lane by lane. Posterior draws also
     * add, subtract and multiply with it, since each loop takes as long to compile as a query does to answer.
     */
    public static void addProduct(double[] base, double[] a, double[] b, double[] out) {
        for (int lane = 0; lane < out.length; lane++) {
            out[lane] = base[lane] + a[lane] * b[lane];
        }
    }

    /** Adds {@code a} to {@code out}, lane by lane. */
    public static void add(double[] a, double[] out) {
        for (int lane = 0; lane < out.length; lane++) {
            out[lane] += a[lane];
        }
    }

    /** Divides {@code out} by {@code a}, lane by lane. */
    public static void divide(double[] a, double[] out) {
        for (int lane = 0; lane < out.length; lane++) {
            out[lane] /= a[lane];
        }
    }

    /** Raises {@code out} to at least {@code a}, lane by lane. */
    public static void raise(double[] a, double[] out) {
        for (int lane = 0; lane < out.length; lane++) {
            out[lane] = Math.max(out[lane], a[lane]);
        }
    }
}
