package dev.dnet.fit;

import dev.dnet.model.Conditional;
import dev.dnet.model.Regression;
import dev.dnet.run.Budget;
import java.util.function.IntBinaryOperator;
import org.apache.commons.rng.UniformRandomProvider;

/** Fits one regression again and again to rows that change a little, and draws its coefficients each time. */
public final class Redrawing {
    private final Regression regression;
    private final double[] weights;
    private final IntBinaryOperator cells;
    private final Budget budget;
    private double[] last = {};

    /** Here {@code cells} gives a row's state of one member of the family, the child last, or a negative number to leave the row out. */
    public Redrawing(Regression regression, double[] weights, IntBinaryOperator cells, Budget budget) {
        this.regression = regression;
        this.weights = weights;
        this.cells = cells;
        this.budget = budget;
    }

    public Conditional next(UniformRandomProvider random) {
        Likelihood likelihood = Regressions.likelihood(new Design(regression, weights, cells::applyAsInt));
        Candidate fitted = Regressions.everyParent(
                likelihood, last.length == likelihood.parameters() ? last : likelihood.start(), 1e-2, budget);
        last = fitted.peak().estimates();
        return fitted.sampler().apply(random);
    }
}
