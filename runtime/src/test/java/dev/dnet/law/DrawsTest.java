package dev.dnet.law;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.factor.LaneStore;
import dev.dnet.law.Shapes.Shape;
import dev.dnet.run.Streams;
import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongUnaryOperator;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gamma and Dirichlet draws, against the distributions of Commons Statistics. */
class DrawsTest {
    private static final int DRAWS = 400_000;

    private static Shape[] shapes(boolean tabulated, double... values) {
        var shapes = new Shapes();
        for (int use = 0; tabulated && use < 3; use++) {
            Arrays.stream(values).forEach(shapes::of);
        }
        return Arrays.stream(values).mapToObj(shapes::of).toArray(Shape[]::new);
    }

    private static GammaLanes gammas(int lanes) {
        var gammas = new GammaLanes(new LaneStore(lanes));
        gammas.restart(1);
        return gammas;
    }

    private static double[][] dirichlet(Shape[] shapes, int lanes, boolean logs) {
        double[][] parts = new double[shapes.length][lanes];
        var dirichlets = new DirichletLanes(new LaneStore(lanes));
        dirichlets.restart(5);
        dirichlets.draw(shapes, parts, new Gammas(Streams.of(5, 0)), logs);
        return parts;
    }

    private static void assertFollows(double[] draws, DoubleUnaryOperator distribution) {
        Arrays.sort(draws);
        for (double p : new double[] {0.002, 0.025, 0.2, 0.5, 0.65, 0.8, 0.9, 0.975, 0.999, 0.9999}) {
            assertThat(distribution.applyAsDouble(draws[(int) (p * draws.length)]))
                    .isCloseTo(p, within(4.5 * Math.sqrt(p * (1 - p) / draws.length)));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.06, 0.3, 0.99, 1, 1.2, 3, 40, 1e9})
    void gammaDrawsFollowTheirDistributionByEveryMethod(double shape) {
        DoubleUnaryOperator law = GammaDistribution.of(shape, 1)::cumulativeProbability;
        double[] draws = new double[DRAWS];
        for (boolean tabulated : new boolean[] {false, true}) {
            gammas(DRAWS).fill(shapes(tabulated, shape)[0], draws);
            assertFollows(draws, law);
        }
        var single = new Gammas(Streams.of(1, 1));
        Arrays.setAll(draws, i -> single.draw(shape));
        assertFollows(draws, law);
    }

    /** A part of a Dirichlet row is Beta, with its own weight against the others'. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void dirichletPartsAreBetaInLightRowsAndHeavyOnes(boolean tabulated) {
        for (double[] row : new double[][] {{0.2, 0.25, 0}, {0.03, 0.16, 0.3}, {0.05, 0.4, 0.1}, {2, 0.02, 7}}) {
            assertFollows(
                    dirichlet(shapes(tabulated, row), DRAWS, false)[0],
                    BetaDistribution.of(row[0], row[1] + row[2])::cumulativeProbability);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void logsAreThoseOfTheSameDraws(boolean tabulated) {
        for (double[] row : new double[][] {{0.05, 0.3}, {0.05, 2}, {0.3, 0.4}, {0.6, 9}}) {
            double[] draws = dirichlet(shapes(tabulated, row), 300, false)[0];
            assertThat(Arrays.stream(draws).map(Math::log).toArray())
                    .containsExactly(dirichlet(shapes(tabulated, row), 300, true)[0], within(1e-11));
        }
    }

    /** For a tiny shape, the draw to the power of the shape is uniform. */
    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 1e-9, 1e-200})
    void tinyShapesStayFiniteInLogSpace(double shape) {
        double[] logs = new double[DRAWS];
        gammas(DRAWS).fillLogs(shapes(true, shape)[0], logs);
        assertFollows(logs, log -> Math.exp(shape * log));
    }

    @Test
    void aZigguratCoversThePeakAtEveryShape() {
        new Random(3)
                .doubles(300, Math.log(1e-6), Math.log(3))
                .forEach(log -> assertThatCode(() -> new Ziggurat(new Hill.LogGamma(Math.exp(log))))
                        .doesNotThrowAnyException());
    }

    /**
     * Only the lowest layer reaches the tails, so words that pick it put them to a close test. Under it the density is
     * flat, and beyond it the hill's own.
     */
    @Test
    void zigguratsFollowBothTails() {
        var normal = NormalDistribution.of(0, 1);
        assertTails(new Hill.Normal(), normal::cumulativeProbability, -4.2, -4.6, 4.2, 4.6);
        var gamma = GammaDistribution.of(0.5, 1);
        assertTails(new Hill.LogGamma(0.5), log -> gamma.cumulativeProbability(Math.exp(log)), -22, -25, 2.5, 2.6);
    }

    private static void assertTails(Hill hill, DoubleUnaryOperator law, double... places) {
        var ziggurat = new Ziggurat(hill);
        var uniforms = new Uniforms(1);
        LongUnaryOperator lowestLayer = word -> word >> 12 << 12;
        double[] draws = new double[4 * DRAWS];
        Arrays.setAll(draws, i -> ziggurat.complete(lowestLayer.applyAsLong(uniforms.nextWord()), uniforms));
        for (double place : places) {
            double below = law.applyAsDouble(place);
            // Each of 1,024 layers holds nearly the same share of the draws.
            double expected = draws.length * Math.min(below, 1 - below) * (1024 - hill.corners());
            long beyond = Arrays.stream(draws)
                    .filter(x -> below < 0.5 ? x < place : x > place)
                    .count();
            assertThat((double) beyond).as("beyond %s", place).isCloseTo(expected, within(4.5 * Math.sqrt(expected)));
        }
    }

    @Test
    void uniformsAreTheLeadingBitsOfSplitMix64() {
        var library = new SplitMix64(77L);
        var uniforms = new Uniforms(50);
        uniforms.restart(77);
        for (int round = 0; round < 3; round++) {
            for (long word : uniforms.nextWords()) {
                assertThat(Double.longBitsToDouble(word)).isEqualTo(1 + (library.next() >>> 12) * 0x1p-52);
            }
            assertThat(uniforms.nextFraction()).isEqualTo(1 - (library.next() >>> 12) * 0x1p-52);
        }
    }

    @Test
    void exponentialsMatchTheLibrary() {
        double[] logs = new Random(1).doubles(100_000, -699, 5).toArray();
        double[] values = new double[logs.length];
        Exponentials.of(logs, values);
        for (int i = 0; i < logs.length; i++) {
            assertThat(Math.abs(values[i] / Math.exp(logs[i]) - 1)).isLessThan(logs[i] > -400 ? 3e-12 : 1e-10);
        }
        double[] ends = {Double.NEGATIVE_INFINITY, -1e200, -760, 0};
        Exponentials.of(ends, ends);
        assertThat(ends).containsExactly(0, 0, 0, 1);
    }
}
