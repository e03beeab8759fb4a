package dev.dnet.report.layout;

import dev.dnet.answer.Quantity;
import dev.dnet.answer.Uncertainty;
import dev.dnet.finding.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/** Prints numbers for people. A small number never shows as 0, nor one that is nearly 1 as 1. */
public final class Figures {
    private static final double LEAST_PLAIN = 1e-4;
    private static final double GREATEST_PLAIN = 1e9;

    /** Differences below this are the noise of floating point. */
    private static final double NOISE = 1e-13;

    private Figures() {}

    /** Four significant digits, or more for a number in the thousands. */
    public static String of(double value) {
        return Double.isNaN(value) ? "undefined" : fixed(value, isPlain(value) ? Math.max(0, 3 - magnitude(value)) : 0);
    }

    /** With as many decimal places as give the smallest three significant digits. An undefined number is left blank. */
    public static List<String> column(double[] values) {
        double least = Double.POSITIVE_INFINITY;
        for (double value : values) {
            least = isPlain(value) ? Math.min(least, Math.abs(value)) : least;
        }
        int places = least >= 1000
                ? (Double.isInfinite(least) ? 4 : 0)
                : least >= 10 ? 2 : Math.max(4, 2 - magnitude(least));
        return Arrays.stream(values)
                .mapToObj(value -> Double.isNaN(value) ? "" : fixed(value, places))
                .toList();
    }

    /** "95%". */
    public static String percent(double fraction) {
        return Words.number(100 * fraction, 6) + "%";
    }

    /** A number with its interval or standard error, as short as can be. */
    public static String brief(Quantity quantity) {
        Uncertainty posterior = quantity.uncertainty();
        Quantity.Sampling sampling = quantity.sampling();
        String value = of(quantity.value());
        if (posterior != null) {
            return value + " (" + percent(posterior.level()) + " interval " + of(posterior.lower()) + " to "
                    + of(posterior.upper()) + ")";
        }
        return sampling == null ? value : value + " (standard error " + Words.number(sampling.standardError(), 2) + ")";
    }

    private static boolean isPlain(double value) {
        return Math.abs(value) >= LEAST_PLAIN && Math.abs(value) < GREATEST_PLAIN;
    }

    private static int magnitude(double value) {
        return (int) Math.floor(Math.log10(Math.abs(value)) + NOISE);
    }

    private static String fixed(double value, int places) {
        if (value == 0 || !Double.isFinite(value)) {
            return Words.number(value);
        }
        if (!isPlain(value)) {
            BigDecimal rounded = new BigDecimal(Words.number(value, 3));
            int exponent = rounded.precision() - rounded.scale() - 1;
            return rounded.movePointLeft(exponent)
                            .setScale(2, RoundingMode.HALF_UP)
                            .toPlainString() + "e" + exponent;
        }
        double shortOfOne = 1 - value;
        int shown = shortOfOne > NOISE && shortOfOne < Math.pow(10, -places) ? 1 - magnitude(shortOfOne) : places;
        return BigDecimal.valueOf(value).setScale(shown, RoundingMode.HALF_UP).toPlainString();
    }
}
