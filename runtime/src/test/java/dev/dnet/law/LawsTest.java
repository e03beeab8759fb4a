package dev.dnet.law;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.dnet.answer.Uncertainty;
import dev.dnet.run.Streams;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.junit.jupiter.api.Test;

class LawsTest {
    @Test
    void gammaDrawsFollowTheirDistributionAtEveryShape() {
        for (double shape : new double[] {0.01, 0.09, 0.3, 0.99, 1, 1.2, 3, 40, 1e9}) {
            double[] draws = new double[400_000];
            new Gammas(Streams.of(1, 0)).fill(shape, draws);
            Arrays.sort(draws);
            GammaDistribution law = GammaDistribution.of(shape, 1);
            for (double p : new double[] {0.002, 0.025, 0.2, 0.5, 0.8, 0.975, 0.999}) {
                assertThat(law.cumulativeProbability(draws[(int) (p * draws.length)]))
                        .as("shape %s", shape)
                        .isCloseTo(p, within(4.5 * Math.sqrt(p * (1 - p) / draws.length)));
            }
        }
    }

    @Test
    void logsAreThoseOfTheSameDraws() {
        for (double shape : new double[] {0.05, 0.3, 2}) {
            double[] draws = new double[100];
            double[] logs = new double[100];
            new Gammas(Streams.of(4, 0)).fill(shape, draws);
            new Gammas(Streams.of(4, 0)).fillLogs(shape, logs);
            assertThat(Arrays.stream(draws).map(Math::log).toArray()).containsExactly(logs, within(1e-11));
        }
    }

    /** For a tiny shape, minus the shape times the log of a draw is a unit exponential. */
    @Test
    void tinyShapesStayFiniteInLogSpace() {
        double[] logs = new double[100_000];
        new Gammas(Streams.of(2, 0)).fillLogs(1e-9, logs);
        assertThat(-1e-9 * Arrays.stream(logs).average().orElseThrow()).isCloseTo(1, within(0.015));
    }

    @Test
    void exponentialsMatchTheLibrary() {
        double[] logs = new Random(1).doubles(100_000, -699, 50).toArray();
        double[] values = logs.clone();
        Exponentials.replace(values);
        assertThat(IntStream.range(0, logs.length)
                        .mapToDouble(i -> Math.abs(values[i] / Math.exp(logs[i]) - 1))
                        .max()
                        .orElseThrow())
                .isLessThan(2e-13);
        double[] ends = {Double.NEGATIVE_INFINITY, -1e200, -701, 0};
        Exponentials.replace(ends);
        assertThat(ends).containsExactly(0, 0, 0, 1);
    }

    @Test
    void radixSortMatchesTheLibrary() {
        double[] values =
                new Random(2).doubles(5000).map(u -> Math.tan(u * Math.PI)).toArray();
        double[] expected = Arrays.stream(values).sorted().toArray();
        RadixSort.sort(values);
        assertThat(values).containsExactly(expected);
    }

    /** Beta(a, 1) has the quantile p^(1/a); 2e9 times Beta(0.5, 1e9) is chi-square with one degree of freedom. */
    @Test
    void betaQuantilesHoldAtTheExtremes() {
        assertThat(Laws.ofBeta(0.01, 1, 0.95, true, "").lower())
                .isCloseTo(Math.pow(0.025, 100), withinPercentage(1e-6));
        assertThat(Laws.ofBeta(1e9, 1, 0.95, true, "").lower()).isCloseTo(Math.pow(0.025, 1e-9), within(1e-14));
        Uncertainty rare = Laws.ofBeta(0.5, 1e9, 0.95, true, "");
        assertThat(rare.lower() * 2e9).isCloseTo(0.000982069, withinPercentage(1e-3));
        assertThat(rare.upper() * 2e9).isCloseTo(5.023886, withinPercentage(1e-3));
        Uncertainty sharp = Laws.ofBeta(1e9, 1e9, 0.95, true, "");
        assertThat((sharp.upper() - 0.5) / sharp.sd()).isCloseTo(1.959964, within(1e-4));
        Uncertainty split = Laws.ofBeta(1e-6, 1e-6, 0.95, true, "");
        assertThat(new double[] {split.lower(), split.upper()}).containsExactly(0, 1);
    }

    @Test
    void manyCasesAreAllottedBinomially() {
        UniformRandomProvider random = Streams.of(3, 0);
        double[] counts = new double[3];
        int below = 0;
        for (int i = 0; i < 20_000; i++) {
            Categories.allot(1000, new double[] {5, 2, 3}, 10, random, counts);
            below += counts[1] <= 190 ? 1 : 0;
        }
        assertThat(Arrays.stream(counts).sum()).isEqualTo(1000);
        assertThat(below / 20_000.0)
                .isCloseTo(BinomialDistribution.of(1000, 0.2).cumulativeProbability(190), within(0.012));
    }

    @Test
    void anUndefinedDrawIsAnError() {
        assertThatThrownBy(() -> Laws.ofDraws(new double[] {0.1, Double.NaN, 0.3}, 0.95, ""))
                .hasMessageContaining("1 of 3 draws");
    }
}
