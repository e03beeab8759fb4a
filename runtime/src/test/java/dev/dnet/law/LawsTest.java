package dev.dnet.law;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.dnet.answer.Uncertainty;
import dev.dnet.run.Streams;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LawsTest {
    /** Beta(n, n) has the variance 1 / (8n + 4). */
    @Test
    void aBetaOfHugeShapesIsNormal() {
        for (double shape : new double[] {1e12, 1e15, 1e18}) {
            assertThat(Laws.ofBeta(shape, shape, 0.95, true, "").upper() - 0.5)
                    .isCloseTo(1.959964 / Math.sqrt(8 * shape), withinPercentage(0.1));
        }
    }

    @Test
    void drawsAreSortedAsByTheLibrary() {
        List<DoubleUnaryOperator> shapes = List.of(
                u -> Math.tan(u * Math.PI),
                u -> u < 0.01 ? 1e-300 * u : 1 - 1e-13 * u,
                Math::rint,
                u -> Math.pow(u, 900));
        for (DoubleUnaryOperator shape : shapes) {
            double[] values = new Random(2).doubles(5000).map(shape).toArray();
            double[] expected = Arrays.stream(values).sorted().toArray();
            DrawOrder.sort(values);
            assertThat(values).containsExactly(expected);
        }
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

    @ParameterizedTest
    @CsvSource({"1000, 0.2", "9, 0.5", "370, 0.06", "370, 0.97", "1000000000, 0.00000001", "60, 0", "60, 1"})
    void manyCasesAreAllottedBinomially(int cases, double chance) {
        UniformRandomProvider random = Streams.of(3, 0);
        double[] weights = {0.6 * (1 - chance), chance, 0.4 * (1 - chance)};
        double[] counts = new double[3];
        double[] drawn = new double[20_000];
        Arrays.setAll(drawn, i -> {
            Categories.allot(cases, weights, 1, random, counts);
            return counts[1];
        });
        assertThat(Arrays.stream(counts).sum()).isEqualTo(cases);
        BinomialDistribution law = BinomialDistribution.of(cases, chance);
        for (double p : new double[] {0.05, 0.5, 0.95}) {
            int quantile = law.inverseCumulativeProbability(p);
            assertThat(Arrays.stream(drawn).filter(count -> count <= quantile).count() / (double) drawn.length)
                    .isCloseTo(
                            law.cumulativeProbability(quantile), within(4.5 * Math.sqrt(p * (1 - p) / drawn.length)));
        }
    }

    @Test
    void anUndefinedDrawIsAnError() {
        assertThatThrownBy(() -> Laws.ofDraws(new double[] {0.1, Double.NaN, 0.3}, 0.95, ""))
                .hasMessageContaining("1 of 3 draws");
    }
}
