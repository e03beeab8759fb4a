package dev.dnet.learn;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Proposes round cut points that split a numeric column into about equal thirds. */
final class Cuts {
    private static final int PARTS = 3;

    /** Rounding a cut may move this share of the cases across it. */
    private static final double SLACK = 0.05;

    private Cuts() {}

    /** The cuts for some values, each with its weight. Every interval holds at least one of the values. */
    static double[] propose(NavigableMap<Double, Double> weights) {
        double total =
                weights.values().stream().mapToDouble(Double::doubleValue).sum();
        TreeMap<Double, Double> shareBelow = new TreeMap<>();
        double below = 0;
        for (Map.Entry<Double, Double> entry : weights.entrySet()) {
            shareBelow.put(entry.getKey(), total > 0 ? below / total : 0);
            below += entry.getValue();
        }
        shareBelow.remove(weights.firstKey());
        // Keyed by the least value above the cut, so that two cuts with nothing between them become one.
        TreeMap<Double, Double> cuts = new TreeMap<>();
        for (int part = 1; part < PARTS; part++) {
            double wanted = (double) part / PARTS;
            Map.Entry<Double, Double> nearest = Collections.min(
                    shareBelow.entrySet(), Comparator.comparingDouble(entry -> Math.abs(entry.getValue() - wanted)));
            double cut = rounded(nearest, shareBelow, weights.firstKey());
            cuts.putIfAbsent(shareBelow.ceilingKey(cut), cut);
        }
        return cuts.values().stream().mapToDouble(Double::doubleValue).toArray();
    }

    private static double rounded(
            Map.Entry<Double, Double> exact, NavigableMap<Double, Double> shareBelow, double least) {
        for (int digits = 1; digits < 15; digits++) {
            double cut = BigDecimal.valueOf(exact.getKey())
                    .round(new MathContext(digits, RoundingMode.HALF_UP))
                    .doubleValue();
            Map.Entry<Double, Double> above = shareBelow.ceilingEntry(cut);
            if (cut > least && above != null && Math.abs(above.getValue() - exact.getValue()) <= SLACK) {
                return cut;
            }
        }
        return exact.getKey();
    }
}
