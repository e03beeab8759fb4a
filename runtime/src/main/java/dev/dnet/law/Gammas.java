package dev.dnet.law;

import dev.dnet.factor.Logs;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Gamma and Dirichlet draws for any shape, from one generator. Library samplers fix the shape at construction and
 * return zero for tiny ones, which turns a Dirichlet row into 0/0; these can stay in log space.
 *
 * <p>Shapes of 1 and more use Marsaglia and Tsang's method, and smaller ones Ahrens and Dieter's.
 */
public final class Gammas {
    /** With a weight this large in it, a row's plain draws underflow together less than once in 1e100 times. */
    public static final double SAFE_SHAPE = 0.5;

    private final UniformRandomProvider random;
    private final ZigguratSampler.NormalizedGaussian normal;
    private final ZigguratSampler.Exponential exponential;

    public Gammas(UniformRandomProvider random) {
        this.random = random;
        normal = ZigguratSampler.NormalizedGaussian.of(random);
        exponential = ZigguratSampler.Exponential.of(random);
    }

    /** One draw with unit scale. It is 0 for a shape of 0, and may underflow to 0 for a tiny one. */
    public double draw(double shape) {
        if (shape < 1) {
            return Math.exp(logDraw(shape));
        }
        double d = shape - 1.0 / 3;
        return large(d, 1 / Math.sqrt(9 * d));
    }

    /** The logarithm of one draw: finite for any positive shape, and negative infinity for 0. */
    public double logDraw(double shape) {
        if (shape >= 1) {
            return Math.log(draw(shape));
        }
        return shape == 0 ? Double.NEGATIVE_INFINITY : logSmall(shape, 1 / shape, Math.log1p(shape / Math.E));
    }

    /** Fills an array with draws of one shape. */
    public void fill(double shape, double[] out) {
        if (shape >= 1) {
            double d = shape - 1.0 / 3;
            double c = 1 / Math.sqrt(9 * d);
            for (int i = 0; i < out.length; i++) {
                out[i] = large(d, c);
            }
        } else {
            fillLogs(shape, out);
            exponentiate(out);
        }
    }

    /** Fills an array with the logarithms of the draws that {@link #fill} would have made. */
    public void fillLogs(double shape, double[] out) {
        if (shape >= 1) {
            fill(shape, out);
            for (int i = 0; i < out.length; i++) {
                out[i] = Math.log(out[i]);
            }
        } else if (shape == 0) {
            Arrays.fill(out, Double.NEGATIVE_INFINITY);
        } else {
            double inverse = 1 / shape;
            double tail = Math.log1p(shape / Math.E);
            for (int i = 0; i < out.length; i++) {
                out[i] = logSmall(shape, inverse, tail);
            }
        }
    }

    /** Replaces logarithms by their numbers. */
    public static void exponentiate(double[] logs) {
        for (int i = 0; i < logs.length; i++) {
            logs[i] = logs[i] < -700 ? 0 : Math.exp(logs[i]);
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

    private double large(double d, double c) {
        while (true) {
            double x = normal.sample();
            double root = 1 + c * x;
            if (root > 0) {
                double v = root * root * root;
                double square = x * x;
                double u = random.nextDouble();
                // The first test is a bound on the second that tightens as the shape grows, and mostly spares its logs.
                double loss = square * square * (root < 1 ? 1 / root : 1) * c * c / 12;
                if (u < 1 - loss || Math.log(u) < square / 2 + d * (1 - v + Math.log(v))) {
                    return d * v;
                }
            }
        }
    }

    private double logSmall(double shape, double inverse, double tail) {
        while (true) {
            double z = exponential.sample() - tail;
            if (z >= 0) {
                double log = -z * inverse;
                if (log < -40) {
                    return log;
                }
                // Accept x with probability exp(-x). The series of 1 / x bounds x, and mostly spares the exp.
                double wait = exponential.sample();
                if (wait * (1 - log + log * log / 2) >= 1 || wait >= Math.exp(log)) {
                    return log;
                }
            } else {
                double log = Math.log(1 + exponential.sample());
                if (exponential.sample() >= (1 - shape) * log) {
                    return log;
                }
            }
        }
    }
}
