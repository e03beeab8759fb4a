package dev.dnet.fit;

import dev.dnet.model.Regression;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * Drops the whole parent whose removal lowers the criterion most, until none does. With many parents, Wald statistics
 * say which removals could be the best, and only those are fitted.
 */
final class BackwardSelection {
    private static final int ALWAYS_FITTED = 20;
    private static final double TIE = 1e-7;

    private final double price;
    private final Budget budget;
    // By how much each parent's Wald statistic last fell short of its true deviance, as it does for large effects.
    private final double[] shortfall;

    private record Removal(int parent, double wald, double saving) {}

    BackwardSelection(Design design, Budget budget) {
        this.price = design.regression.selection() == Regression.Selection.BIC ? Math.log(design.cases()) : 2;
        this.budget = budget;
        this.shortfall = new double[design.columns.length];
    }

    Candidate from(Candidate full) {
        Candidate current = full;
        for (Optional<Candidate> next = bestRemoval(current); next.isPresent(); next = bestRemoval(current)) {
            current = next.get().sharpened(budget);
        }
        return current;
    }

    private Optional<Candidate> bestRemoval(Candidate current) {
        List<Removal> removals = removals(current);
        Candidate best = null;
        double least = 0;
        for (Removal removal : removals) {
            double hopeful = 0.7 * (removal.wald() + shortfall[removal.parent()]) - removal.saving();
            if (removals.size() <= ALWAYS_FITTED || !current.aliased().isEmpty() || hopeful <= least) {
                Candidate smaller = current.without(removal.parent(), budget);
                double deviance =
                        2 * (current.peak().objective() - smaller.peak().objective());
                shortfall[removal.parent()] = Math.max(0, deviance - removal.wald());
                // A parent with nothing to estimate changes nothing, and goes.
                double change = removal.saving() == 0
                        ? Double.NEGATIVE_INFINITY
                        : deviance - price * (current.free().length - smaller.free().length);
                if (change < least - TIE) {
                    least = change;
                    best = smaller;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private List<Removal> removals(Candidate current) {
        int[] free = current.free();
        if (free.length == 0) {
            return List.of();
        }
        Regression regression = current.likelihood().design().regression;
        int[] owners = Arrays.stream(free).map(current::parentOf).toArray();
        RealMatrix covariance = current.covariance();
        List<Removal> removals = new ArrayList<>();
        current.parents().stream()
                .filter(i -> !regression.keep().contains(regression.parents().get(i)))
                .forEach(parent -> {
                    int[] own = IntStream.range(0, free.length)
                            .filter(i -> owners[i] == parent)
                            .toArray();
                    RealVector effects = new ArrayRealVector(Arrays.stream(own)
                            .mapToDouble(i -> current.peak().estimates()[free[i]])
                            .toArray());
                    double wald = own.length == 0
                            ? 0
                            : effects.dotProduct(new LUDecomposition(covariance.getSubMatrix(own, own), 0)
                                    .getSolver()
                                    .solve(effects));
                    removals.add(new Removal(parent, wald, price * own.length));
                });
        removals.sort(
                Comparator.comparingDouble(removal -> removal.wald() + shortfall[removal.parent()] - removal.saving()));
        return removals;
    }
}
