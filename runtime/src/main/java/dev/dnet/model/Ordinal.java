package dev.dnet.model;

import java.util.List;

/**
 * A proportional-odds conditional: the log odds of being at or below state k is {@code thresholds[k]} minus the sum of
 * the parents' effects.
 *
 * @param effects by parent, then by that parent's state
 */
public record Ordinal(Variable child, List<Variable> parents, double[] thresholds, double[][] effects)
        implements Conditional {
    public Ordinal {
        parents = List.copyOf(parents);
    }

    @Override
    public void distribution(int[] parentStates, double[] out) {
        double predictor = 0;
        for (int i = 0; i < effects.length; i++) {
            predictor += effects[i][parentStates[i]];
        }
        distribution(thresholds, thresholds.length, predictor, out);
    }

    /** The distribution at a given sum of effects, under the first {@code cuts} thresholds. */
    public static void distribution(double[] thresholds, int cuts, double predictor, double[] out) {
        for (int k = 0; k <= cuts; k++) {
            double lower = k == 0 ? Double.NEGATIVE_INFINITY : thresholds[k - 1] - predictor;
            double upper = k == cuts ? Double.POSITIVE_INFINITY : thresholds[k] - predictor;
            // A product, since the difference of two logistic values cancels in the tails.
            out[k] = logistic(upper) * logistic(-lower) * -Math.expm1(lower - upper);
        }
    }

    public static double logistic(double x) {
        return 1 / (1 + Math.exp(-x));
    }
}
