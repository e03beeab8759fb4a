package dev.dnet.law;

/**
 * The exponential of many numbers at once. Drawing tables under a small prior is mostly this, and {@link Math#exp} is a
 * call that costs more than the draw. Here a Pade approximant to exp(x / 4096) is squared twelve times, which vectorises.
 */
public final class Exponentials {
    private static final double SCALE = 1.0 / 4096;

    /** Its exponential underflows to 0. */
    private static final double LEAST = -800;

    private Exponentials() {}

    /** Writes the exponentials of some numbers, none above 5, to a relative error under 3e-12 above -400 and 1e-10 below. */
    public static void of(double[] logs, double[] out) {
        // The compiler vectorises only short loop bodies.
        for (int i = 0; i < out.length; i++) {
            double x = Math.max(logs[i], LEAST) * SCALE;
            double square = x * x;
            double even = 1 + square * (3.0 / 28 + square * (1.0 / 1680));
            double odd = x * (1.0 / 2 + square * (1.0 / 84));
            out[i] = (even + odd) / (even - odd);
        }
        for (int i = 0; i < out.length; i++) {
            double x = out[i];
            x = square(square(square(square(square(square(x))))));
            out[i] = square(square(square(square(square(square(x))))));
        }
    }

    private static double square(double x) {
        return x * x;
    }
}
