package dev.dnet.law;

/**
 * The exponential of many numbers at once. Drawing tables under a small prior is mostly this, and {@link Math#exp} is a
 * call that costs several times the draw. The relative error here is under 2e-13.
 */
public final class Exponentials {
    private static final int STEP_BITS = 8;
    private static final int STEPS = 1 << STEP_BITS;
    private static final double STEP = Math.log(2) / STEPS;
    private static final double LEAST = -700;

    /** Adding this rounds a number to a whole one, which then sits in the low bits. */
    private static final double ROUNDER = 0x1.8p52;

    private static final long[] POWERS = new long[STEPS];

    static {
        for (int i = 0; i < STEPS; i++) {
            POWERS[i] = Double.doubleToRawLongBits(Math.exp(i * STEP));
        }
    }

    private Exponentials() {}

    /** Replaces logarithms, none above 700, by their numbers. Those below -700 become 0. */
    public static void replace(double[] logs) {
        for (int i = 0; i < logs.length; i++) {
            double x = logs[i];
            double rounded = x * (1 / STEP) + ROUNDER;
            int steps = (int) Double.doubleToRawLongBits(rounded);
            double rest = x - (rounded - ROUNDER) * STEP;
            long power = POWERS[steps & (STEPS - 1)] + ((long) (steps >> STEP_BITS) << 52);
            double series = 1 + rest + rest * rest * (0.5 + rest * (1.0 / 6 + rest * (1.0 / 24)));
            long inRange = Double.doubleToRawLongBits(LEAST - x) >> 63;
            logs[i] = Double.longBitsToDouble(
                    Double.doubleToRawLongBits(Double.longBitsToDouble(power & inRange) * series) & inRange);
        }
    }
}
