package dev.dnet.law;

import dev.dnet.factor.LaneStore;
import dev.dnet.factor.Lanes;
import dev.dnet.law.Shapes.Shape;
import java.util.Arrays;

/**
 * Many exact gamma draws of one shape at a time. The inner loops call nothing, and stop at the first lane that needs
 * more thought.
 *
 * <p>A shape with no ziggurat of its own takes Marsaglia and Tsang's proposal, or Ahrens and Dieter's if it is small.
 * Either is kept with probability exp(-loss), that is, when an exponential draw covers its loss. An exponential has no
 * memory, so what is left of one serves the next proposal too: cheap bounds on the losses come out of a running
 * allowance, and the true loss is needed only when that runs out.
 */
final class GammaLanes {
    /** From here up to 1, shrinking a larger draw is quicker than Ahrens and Dieter's many rejections. */
    private static final double LEAST_BOOSTED = 0.07;

    private static final Ziggurat NORMAL = new Ziggurat(new Hill.Normal());

    /** The compiler drops the bounds checks on a constant array. */
    private static final double[] NORMAL_LINES = NORMAL.lines;

    private static final Ziggurat LOG_EXPONENTIAL = Shapes.ziggurat(1);

    private final Uniforms uniforms;
    private final double[] scratch;
    private final LaneStore store;
    private double allowance;

    /** Every array to fill must have the store's number of lanes. */
    GammaLanes(LaneStore store) {
        uniforms = new Uniforms(store.lanes());
        scratch = store.take();
        this.store = store;
    }

    void restart(long seed) {
        uniforms.restart(seed);
        allowance = exponential();
    }

    /** Fills an array with draws. They are 0 for a shape of 0, and may underflow to 0 for a tiny one. */
    void fill(Shape shape, double[] out) {
        if (shape.logs != null) {
            shape.logs.fill(uniforms, out);
            Exponentials.of(out, out);
        } else if (shape.value >= 1) {
            fillLarge(shape.value, out);
        } else if (shape.value >= LEAST_BOOSTED) {
            fillLarge(shape.value + 1, out);
            fillPowerLogs(shape.value, 0, scratch);
            Exponentials.of(scratch, scratch);
            Lanes.addProduct(store.zeros(), out, scratch, out);
        } else {
            fillSmall(shape.value, scratch, out);
        }
    }

    /** Fills an array with the logarithms of the draws that {@link #fill} would have made. */
    void fillLogs(Shape shape, double[] out) {
        if (shape.logs != null) {
            shape.logs.fill(uniforms, out);
        } else if (shape.value >= 1) {
            fillLarge(shape.value, out);
            takeLogs(out);
        } else if (shape.value >= LEAST_BOOSTED) {
            fillLarge(shape.value + 1, out);
            takeLogs(out);
            fillPowerLogs(shape.value, 0, scratch);
            store.add(out, scratch, out);
        } else {
            fillSmall(shape.value, out, scratch);
        }
    }

    /** Fills an array with the logarithms of (u exp(offset))^(1 / shape), for uniform u. */
    void fillPowerLogs(double shape, double offset, double[] out) {
        if (shape == 0) {
            Arrays.fill(out, Double.NEGATIVE_INFINITY);
            return;
        }
        LOG_EXPONENTIAL.fill(uniforms, out);
        Exponentials.of(out, out);
        double inverse = 1 / shape;
        for (int i = 0; i < out.length; i++) {
            out[i] = (offset - out[i]) * inverse;
        }
    }

    private static void takeLogs(double[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = Math.log(values[i]);
        }
    }

    private void fillLarge(double shape, double[] out) {
        double d = shape - 1.0 / 3;
        double spread = 1 / Math.sqrt(9 * d);
        double root = Math.pow(d, 1.0 / 3);
        double unit = Gammas.lossBound(d, spread);
        long[] words = uniforms.nextWords();
        for (int i = 0; (i = run(root, spread, unit, words, out, i)) < out.length; i++) {
            out[i] = complete(d, spread, words[i]);
        }
    }

    /** Proposal and bound are in terms of the standard normal x, which saves two of eight multiplications. */
    private int run(double root, double spread, double unit, long[] words, double[] out, int from) {
        double least = Gammas.LEAST_BOUNDED / spread;
        double slope = root * spread;
        double left = allowance / unit;
        int i = from;
        for (; i < out.length && Ziggurat.isPlain(NORMAL_LINES, words[i]); i++) {
            double x = Ziggurat.point(NORMAL_LINES, words[i]);
            double bound = (x * x) * (x * x);
            if (!(bound < left && x > least)) {
                break;
            }
            left -= bound;
            double side = root + slope * x;
            out[i] = side * side * side;
        }
        allowance = left * unit;
        return i;
    }

    private double complete(double d, double spread, long first) {
        for (long word = first; ; word = uniforms.nextWord()) {
            double t = spread * NORMAL.complete(word, uniforms);
            if (Gammas.accepts(d, t, spendAllowance())) {
                return Gammas.proposal(d, t);
            }
        }
    }

    /** Below 1 the proposal is a power of a uniform, and is its own loss. Above, it is 1 plus an exponential. */
    private void fillSmall(double shape, double[] logs, double[] values) {
        double aboveOne = Math.log(1 + shape / Math.E);
        fillPowerLogs(shape, aboveOne, logs);
        Exponentials.of(logs, values);
        for (int i = runSmall(values, 0); i < values.length; i = runSmall(values, i)) {
            double log = values[i] > 1 ? Math.log(1 + exponential()) : logs[i];
            boolean kept = spendAllowance() > (values[i] > 1 ? (1 - shape) * log : values[i]);
            logs[i] = kept ? log : (aboveOne - exponential()) / shape;
            values[i] = Math.exp(logs[i]);
            i += kept ? 1 : 0;
        }
    }

    private int runSmall(double[] proposals, int from) {
        double left = allowance;
        int i = from;
        for (; i < proposals.length && proposals[i] <= left && proposals[i] <= 1; i++) {
            left -= proposals[i];
        }
        allowance = left;
        return i;
    }

    private double spendAllowance() {
        double spent = allowance;
        allowance = exponential();
        return spent;
    }

    private double exponential() {
        return -Math.log(uniforms.nextFraction());
    }
}
