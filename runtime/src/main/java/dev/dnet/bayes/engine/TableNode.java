package dev.dnet.bayes.engine;

import dev.dnet.factor.Factor;
import dev.dnet.factor.Scopes;
import java.util.List;

/** A conditional held cell by cell, with the child last. */
public final class TableNode implements Node {
    private final int[] states;
    private final double[] cells;
    private final Factor table;
    private final List<double[]> weights;
    private final boolean zeros;

    TableNode(int[] states, int[] family, double[] cells, List<double[]> weights) {
        this.states = states;
        this.cells = cells;
        this.weights = weights;
        table = Factor.of(family, cells);
        boolean found = false;
        for (double cell : cells) {
            found |= cell == 0;
        }
        zeros = found;
    }

    /** The parents, then the child. */
    public int[] family() {
        return table.variables();
    }

    /** The child's number of states. */
    public int width() {
        return states[family()[family().length - 1]];
    }

    /** The known or posterior mean probabilities. */
    public double[] cells() {
        return cells;
    }

    /**
     * The posterior, as equally likely sets of Dirichlet weights: none for a known table, one with complete data, and
     * one for each sampled completion of missing cells.
     */
    public List<double[]> weights() {
        return weights;
    }

    /** Where in the table each cell of {@link #factor} lies. */
    public int[] cellsOf(Conditions conditions) {
        return Scopes.cellsAt(states, family(), conditions.fixed());
    }

    @Override
    public int[] scope(Conditions conditions) {
        return Scopes.free(table.variables(), conditions.fixed());
    }

    @Override
    public Factor factor(Conditions conditions) {
        return table.given(states, conditions.fixed());
    }

    @Override
    public boolean mayHaveZeros() {
        return zeros;
    }

    @Override
    public boolean isUncertain() {
        return !weights.isEmpty();
    }
}
