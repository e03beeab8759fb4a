package dev.dnet.dependency.compatibility;

import java.util.Map;

/**
 * Two conditionals' log odds ratios between their variables, at two states of each and in one context.
 *
 * @param states the first variable's two, then the second's
 * @param context variable to state, for those that bear on either ratio
 * @param allowance how much of the difference rounding could explain
 */
record Disagreement(
        int first,
        int second,
        int[] states,
        Map<Integer, Integer> context,
        double firstRatio,
        double secondRatio,
        double allowance) {
    /** Differences up to this are floating-point noise. */
    static final double NOISE = 1e-9;

    double gap() {
        return Math.abs(firstRatio - secondRatio);
    }

    boolean isBeyondRounding() {
        return gap() > allowance + NOISE;
    }

    /** The same, as the second conditional sees it. */
    Disagreement swapped() {
        return new Disagreement(
                second,
                first,
                new int[] {states[2], states[3], states[0], states[1]},
                context,
                secondRatio,
                firstRatio,
                allowance);
    }
}
