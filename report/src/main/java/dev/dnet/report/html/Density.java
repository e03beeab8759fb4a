package dev.dnet.report.html;

import dev.dnet.answer.Law;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** A posterior law's density, for drawing, and the range outside which it is zero. */
record Density(DoubleUnaryOperator curve, double least, double greatest) {
    static Density of(Law law) {
        if (law instanceof Law.Beta beta) {
            return new Density(BetaDistribution.of(beta.a(), beta.b())::density, 0, 1);
        }
        if (law instanceof Law.BetaMixture mixture) {
            List<BetaDistribution> parts = IntStream.range(0, mixture.weights().length)
                    .mapToObj(i -> BetaDistribution.of(mixture.a()[i], mixture.b()[i]))
                    .toList();
            return new Density(
                    x -> IntStream.range(0, parts.size())
                            .mapToDouble(
                                    i -> mixture.weights()[i] * parts.get(i).density(x))
                            .sum(),
                    0,
                    1);
        }
        if (law instanceof Law.Normal normal) {
            return normal.logarithmic()
                    ? new Density(
                            LogNormalDistribution.of(normal.location(), normal.scale())::density, 0, Double.MAX_VALUE)
                    : new Density(
                            NormalDistribution.of(normal.location(), normal.scale())::density,
                            -Double.MAX_VALUE,
                            Double.MAX_VALUE);
        }
        return smoothed(((Law.Sample) law).quantiles());
    }

    /** A kernel estimate from evenly spaced quantiles, reflected at the extreme draws so that no mass lies beyond them. */
    private static Density smoothed(double[] quantiles) {
        int last = quantiles.length - 1;
        double least = quantiles[0];
        double greatest = quantiles[last];
        double middleHalf = quantiles[3 * last / 4] - quantiles[last / 4];
        List<NormalDistribution> kernels = IntStream.range(1, last)
                .mapToObj(i -> NormalDistribution.of(quantiles[i], bandwidth(quantiles, i, 0.2 * middleHalf)))
                .toList();
        return new Density(
                x -> kernels.stream()
                                .mapToDouble(kernel -> kernel.density(x)
                                        + kernel.density(2 * least - x)
                                        + kernel.density(2 * greatest - x))
                                .sum()
                        / last,
                least,
                greatest);
    }

    /** Narrower than usual at a sharp peak, and wider in a long tail, where each quantile would show as a bump. */
    private static double bandwidth(double[] quantiles, int at, double usual) {
        double peak = Math.min(usual, 1.5 * span(quantiles, at, quantiles.length / 20));
        return Math.max(Math.max(peak, span(quantiles, at, 1) / 2), Double.MIN_NORMAL);
    }

    private static double span(double[] quantiles, int at, int reach) {
        return quantiles[Math.min(at + reach, quantiles.length - 2)] - quantiles[Math.max(at - reach, 1)];
    }
}
