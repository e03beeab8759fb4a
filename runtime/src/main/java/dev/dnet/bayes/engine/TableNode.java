package dev.dnet.bayes.engine;

import dev.dnet.factor.Factor;
import dev.dnet.factor.Scopes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A conditional held cell by cell, with the child last. */
public final class TableNode implements Node {
    private static final int MOST_CELLS_IN_COLUMNS = 1 << 16;

    private final int[] states;
    private final double[] cells;
    private final Factor table;
    private final List<double[]> weights;
    private final boolean zeros;

    /** The table by the child's state, as evidence on the child alone reads it. Threads may race to fill it. */
    private final @Nullable Factor[] columns;

    TableNode(int[] states, int[] family, double[] cells, List<double[]> weights) {
        this.states = states;
        this.cells = cells;
        this.weights = weights;
        table = Factor.of(family, cells);
        columns = new Factor[states[family[family.length - 1]]];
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
        int[] family = table.variables();
        int state = conditions.fixed()[family[family.length - 1]];
        boolean column = state != Factor.FREE && cells.length <= MOST_CELLS_IN_COLUMNS;
        for (int i = 0; column && i < family.length - 1; i++) {
            column = conditions.isFree(family[i]);
        }
        Factor slice = column ? columns[state] : null;
        if (slice == null) {
            slice = table.given(states, conditions.fixed());
            if (column) {
                columns[state] = slice;
            }
        }
        return slice;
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
