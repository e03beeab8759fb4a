package dev.dnet.law;

import dev.dnet.factor.Lanes;
import dev.dnet.factor.Logs;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Gamma and Dirichlet draws for any shape, from one generator. Library samplers fix the shape at construction and
 * return zero for tiny ones, which turns a Dirichlet row into 0/0; these can stay in log space.
 *
 * <p>Shapes of 1 and more use Marsaglia and Tsang's method, and small ones Ahrens and Dieter's. Each accepts a
 * proposal with probability exp(-loss), that is, when an exponential draw exceeds the loss. An exponential has no
 * memory, so what is left of one serves the next proposal too: cheap bounds on the losses are taken from a running
 * allowance, and the true loss is needed only when that runs out.
 */
public final class Gammas {
    /** With this much weight in all, a row's plain draws underflow together less than once in 1e100 times. */
    public static final double SAFE_SHAPE = 0.5;

    /** From here up to 1, shrinking a larger draw is quicker than Ahrens and Dieter's many rejections. */
    private static final double LEAST_BOOSTED = 0.1;

    private final ZigguratSampler.NormalizedGaussian normal;
    private final ZigguratSampler.Exponential exponential;
    private final double[] single = new double[1];
    private double[] scratch = new double[0];
    private double allowance;

    public Gammas(UniformRandomProvider random) {
        normal = ZigguratSampler.NormalizedGaussian.of(random);
        exponential = ZigguratSampler.Exponential.of(random);
        allowance = exponential.sample();
    }

    /** One draw with unit scale. It is 0 for a shape of 0, and may underflow to 0 for a tiny one. */
    public double draw(double shape) {
        fill(shape, single);
        return single[0];
    }

    /** The logarithm of one draw: finite for any positive shape, and negative infinity for 0. */
    public double logDraw(double shape) {
        fillLogs(shape, single);
        return single[0];
    }

    /** Fills an array with draws of one shape. */
    public void fill(double shape, double[] out) {
        if (shape >= 1) {
            fillLarge(shape, out);
        } else if (shape >= LEAST_BOOSTED) {
            fillLarge(shape + 1, out);
            double[] shrinkage = logShrinkage(shape, out.length);
            Exponentials.replace(shrinkage);
            Lanes.multiply(out, shrinkage, out);
        } else {
            fillLogs(shape, out);
            Exponentials.replace(out);
        }
    }

    /** Fills an array with the logarithms of the draws that {@link #fill} would have made. */
    public void fillLogs(double shape, double[] out) {
        if (shape >= 1) {
            fillLarge(shape, out);
            takeLogs(out);
        } else if (shape >= LEAST_BOOSTED) {
            fillLarge(shape + 1, out);
            takeLogs(out);
            Lanes.add(logShrinkage(shape, out.length), out);
        } else if (shape > 0) {
            fillSmallLogs(shape, out);
        } else {
            Arrays.fill(out, Double.NEGATIVE_INFINITY);
        }
    }

    /** Writes the logarithms of one Dirichlet draw over {@code weights[from..to)} to the same places of {@code out}. */
    public void logDirichlet(double[] weights, int from, int to, double[] out) {
        double[] row = new double[to - from];
        for (int i = 0; i < row.length; i++) {
            row[i] = logDraw(weights[from + i]);
        }
        double total = Logs.sum(row);
        for (int i = 0; i < row.length; i++) {
            out[from + i] = row[i] - total;
        }
    }

    /** A draw of shape + 1, times a uniform to the power 1 / shape, is a draw of that shape. */
    private double[] logShrinkage(double shape, int count) {
        double[] logs = scratch.length == count ? scratch : new double[count];
        scratch = logs;
        double scale = -1 / shape;
        for (int i = 0; i < count; i++) {
            logs[i] = exponential.sample() * scale;
        }
        return logs;
    }

    private static void takeLogs(double[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = Math.log(values[i]);
        }
    }

    private void fillLarge(double shape, double[] out) {
        double d = shape - 1.0 / 3;
        double c = 1 / Math.sqrt(9 * d);
        double scale = 0.75 * d;
        double left = allowance;
        int i = 0;
        while (i < out.length) {
            double t = c * normal.sample();
            double root = 1 + t;
            // The loss is 3d times the integral of s^3 / (1 + s) from 0 to t.
            double bound = scale * (t * t) * (t * t) * (1 / root + Math.abs(t));
            out[i] = d * root * root * root;
            if (root > 0) {
                left -= bound;
                if (left > 0) {
                    i++;
                } else {
                    i += left + bound >= largeLoss(d, t) ? 1 : 0;
                    left = exponential.sample();
                }
            }
        }
        allowance = left;
    }

    private static double largeLoss(double d, double t) {
        return 3 * d * (t - t * t / 2 + t * t * t / 3 - Math.log(1 + t));
    }

    private void fillSmallLogs(double shape, double[] out) {
        double inverse = 1 / shape;
        double tail = Math.log(1 + shape / Math.E);
        double left = allowance;
        int i = 0;
        while (i < out.length) {
            // Below 1 the proposal is a power of a uniform, and the loss is the proposal itself.
            double depth = (exponential.sample() - tail) * inverse;
            double bound = 1 / (1 + depth + depth * depth * (0.5 + depth * (1.0 / 6)));
            out[i] = -depth;
            if (depth < 0) {
                i += proposeAboveOne(shape, out, i) ? 1 : 0;
            } else if (left > bound) {
                left -= bound;
                i++;
            } else {
                i += left >= Math.exp(-depth) ? 1 : 0;
                left = exponential.sample();
            }
        }
        allowance = left;
    }

    private boolean proposeAboveOne(double shape, double[] out, int i) {
        out[i] = Math.log(1 + exponential.sample());
        return exponential.sample() >= (1 - shape) * out[i];
    }
}
