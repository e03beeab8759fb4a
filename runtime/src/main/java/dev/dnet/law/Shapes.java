package dev.dnet.law;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The gamma shapes of one run. Under a uniform prior a few small shapes fill most cells, and general methods are slowest
 * for just those, so a small shape that is wanted again and again gets a {@link Ziggurat} of its own.
 */
public final class Shapes {
    private static final double LEAST_TABULATED = 1e-6;
    private static final double GREATEST_TABULATED = 3;

    /** Building a ziggurat costs about two uses of a general method below this shape, and four above. */
    private static final double SLOWEST_BELOW = 1.5;

    /** At 56 kB each. */
    private static final int MOST_TABULATED = 128;

    /** A ziggurat depends on its shape alone, so threads and runs share them. */
    private static final Map<Double, Ziggurat> BUILT = new ConcurrentHashMap<>();

    private final Map<Double, Shape> small = new HashMap<>();
    private int tabulated;

    /** A shape of 0 or more. Ask for all of a run's shapes before drawing any. */
    public static final class Shape {
        final double value;

        /** Draws the logarithms, if there is one. */
        @Nullable
        Ziggurat logs;

        private int repeats;

        private Shape(double value) {
            this.value = value;
        }
    }

    public Shape of(double value) {
        if (value < LEAST_TABULATED || value > GREATEST_TABULATED) {
            return new Shape(value);
        }
        Shape shape = small.get(value);
        if (shape == null) {
            shape = new Shape(value);
            small.put(value, shape);
        } else if (++shape.repeats == (value < SLOWEST_BELOW ? 1 : 3) && tabulated < MOST_TABULATED) {
            shape.logs = ziggurat(value);
            tabulated++;
        }
        return shape;
    }

    static Ziggurat ziggurat(double shape) {
        if (BUILT.size() > 2 * MOST_TABULATED) {
            BUILT.clear();
        }
        return BUILT.computeIfAbsent(shape, key -> new Ziggurat(new Hill.LogGamma(key)));
    }
}
