package dev.dnet.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.answer.Law;
import dev.dnet.report.html.GraphLayout.Link;
import dev.dnet.report.html.GraphLayout.Point;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PicturesTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 40, 400})
    void cardsLieWithinThePictureAndNeverOverlap(int count) {
        Random random = new Random(count);
        List<Link> links = IntStream.range(2, 2 * count)
                .mapToObj(i -> new Link(random.nextInt(i / 2), i / 2))
                .distinct()
                .toList();
        GraphLayout layout = GraphLayout.of(Collections.nCopies(count, new Point(90, 40)), links, count < 100);
        List<Point> corners = layout.corners();
        assertThat(corners)
                .allMatch(at ->
                        at.x() >= 0 && at.y() >= 0 && at.x() + 90 <= layout.width() && at.y() + 40 <= layout.height());
        for (int i = 0; i < count; i++) {
            Point one = corners.get(i);
            assertThat(corners.subList(0, i))
                    .allMatch(other -> Math.abs(one.x() - other.x()) >= 90 || Math.abs(one.y() - other.y()) >= 40);
        }
    }

    @Test
    void theDensityOfDrawsIsNearTheTrueOne() {
        // Beta(2, 1) has the quantiles sqrt(q), and the density 2x.
        double[] quantiles = IntStream.rangeClosed(0, 200)
                .mapToDouble(i -> Math.sqrt(i / 200.0))
                .toArray();
        Density density = Density.of(new Law.Sample(10_000, quantiles));
        for (double x : new double[] {0.3, 0.5, 0.8}) {
            assertThat(density.curve().applyAsDouble(x)).isCloseTo(2 * x, within(0.03));
        }
    }

    @Test
    void ticksAreRoundNumbersWithinTheAxis() {
        assertThat(new Axis(0.74, 0.93, 0, 100).ticks())
                .containsExactly(new double[] {0.75, 0.8, 0.85, 0.9}, within(1e-12));
    }

    @Test
    void theDensityOfSkewedDrawsKeepsItsPeakAndHasNoBumps() {
        // The odds of Beta(2, 1) have the density 2x / (1 + x)^3, which peaks at 1/2.
        double[] quantiles = IntStream.rangeClosed(0, 200)
                .mapToDouble(i -> Math.sqrt(Math.min(i / 200.0, 0.9999)))
                .map(p -> p / (1 - p))
                .toArray();
        Density density = Density.of(new Law.Sample(10_000, quantiles));
        for (double x : new double[] {0.5, 1, 3, 10, 25, 40, 52, 60, 72}) {
            assertThat(density.curve().applyAsDouble(x) / (2 * x / Math.pow(1 + x, 3)))
                    .as("at %s", x)
                    .isBetween(0.8, 1.25);
        }
    }
}
