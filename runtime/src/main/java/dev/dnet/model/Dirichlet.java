package dev.dnet.model;

import java.util.List;

/** A table with Dirichlet weights, laid out like a {@link Table}, which the data update. A zero means impossible. */
public final class Dirichlet implements Definition {
    private final Variable child;
    private final List<Variable> parents;
    private final double[] weights;
    private final double[] means;

    public Dirichlet(Variable child, List<Variable> parents, double... weights) {
        this.child = child;
        this.parents = List.copyOf(parents);
        this.weights = weights.clone();
        this.means = new TableRows(this, this.weights).normalised();
    }

    @Override
    public Variable child() {
        return child;
    }

    @Override
    public List<Variable> parents() {
        return parents;
    }

    public double[] weights() {
        return weights.clone();
    }

    /** The table before any data. */
    public Table mean() {
        return Table.of(child, parents, means);
    }
}
