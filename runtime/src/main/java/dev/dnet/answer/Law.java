package dev.dnet.answer;

/** The form of a posterior distribution. */
public sealed interface Law {
    /** A Beta distribution. */
    record Beta(double a, double b) implements Law {}

    /** A finite mixture: component i is Beta(a[i], b[i]), with probability weights[i]. */
    record BetaMixture(double[] weights, double[] a, double[] b) implements Law {}

    /** The delta method's normal law, of a number or of its logarithm. */
    record Normal(double location, double scale, boolean logarithmic) implements Law {}

    /** Draws, summarised by their quantiles at evenly spaced probabilities from 0 to 1. */
    record Sample(int draws, double[] quantiles) implements Law {}
}
