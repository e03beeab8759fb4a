package dev.dnet.dependency.ce;

import dev.dnet.model.Logit;
import dev.dnet.query.Method;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The divergence whose reciprocal weighs each member. */
public enum Weighting {
    G2,
    N2,
    F2;

    // A member at zero divergence is the answer, and then so is every other; rounding must not make a weight negative.
    private static final double LEAST_DIVERGENCE = 1e-15;
    private static final double GREATEST_DIVERGENCE = 1e280;

    public static Weighting of(Method method) {
        return valueOf(method.word("weights", "g2").toUpperCase(Locale.ROOT));
    }

    static double weight(double divergence) {
        return 1 / Math.min(GREATEST_DIVERGENCE, Math.max(divergence, LEAST_DIVERGENCE));
    }

    /** One cell's part, from the logs of the given and the fitted probability. */
    double term(double logGiven, double logFitted) {
        double given = Math.exp(logGiven);
        if (this == G2) {
            return 2 * given * (logGiven - logFitted);
        }
        double miss = this == N2
                ? Math.exp(logFitted - logGiven / 2) - Math.sqrt(given)
                : 2 * (Math.exp(logFitted / 2) - Math.sqrt(given));
        return miss * miss;
    }

    /** The divergence between two distributions, each given by the first {@code count} of some unnormalised logs. */
    double between(double[] given, double[] fitted, int count, double[] scratch) {
        System.arraycopy(given, 0, scratch, 0, count);
        double givenSum = Logit.softmax(scratch, count);
        System.arraycopy(fitted, 0, scratch, 0, count);
        double fittedSum = Logit.softmax(scratch, count);
        double sum = 0;
        for (int k = 0; k < count; k++) {
            sum += term(given[k] - givenSum, fitted[k] - fittedSum);
        }
        return sum;
    }

    Map<String, Object> options(Anchors anchors) {
        Map<String, Object> options = new LinkedHashMap<>(anchors.options());
        if (anchors.count() > 1) {
            options.put("weights", name().toLowerCase(Locale.ROOT));
        }
        return options;
    }
}
