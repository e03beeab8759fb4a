package dev.dnet.answer;

import java.util.AbstractList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * One number of an answer.
 *
 * @param value at the posterior mean tables or fitted coefficients
 * @param sampling present if the value itself was sampled
 * @param uncertainty present if the tables are uncertain
 */
public record Quantity(
        double value, @Nullable Sampling sampling, @Nullable Uncertainty uncertainty) {
    /** A cell of a table whose condition cannot happen. */
    public static final Quantity UNDEFINED = of(Double.NaN);

    /** Simulation noise; there is an R-hat if it came from Markov chains. */
    public record Sampling(double standardError, OptionalDouble rHat) {}

    public static Quantity of(double value) {
        return new Quantity(value, null, null);
    }

    /** A view of plain numbers, so that a large table costs no objects. */
    public static List<Quantity> listOf(double[] values) {
        return new AbstractList<>() {
            @Override
            public Quantity get(int index) {
                return of(values[index]);
            }

            @Override
            public int size() {
                return values.length;
            }
        };
    }

    public boolean isDefined() {
        return !Double.isNaN(value);
    }

    public Quantity with(Uncertainty other) {
        return new Quantity(value, sampling, other);
    }
}
