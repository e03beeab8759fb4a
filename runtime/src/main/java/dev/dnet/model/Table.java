package dev.dnet.model;

import dev.dnet.finding.Finding;
import java.util.List;

/** A conditional written cell by cell: one row for each combination of the parents, the last parent fastest. */
public final class Table implements Conditional {
    /** In place of a number of decimal places: an integer, a fraction or anything else that was not rounded. */
    public static final int EXACT = -1;

    private static final int LEAST_PLACES = 3;

    private final Variable child;
    private final List<Variable> parents;
    private final double[] written;
    private final int[] places;
    private final boolean weights;
    private final double[] cells;
    private final List<Finding> notes;

    private Table(Variable child, List<Variable> parents, double[] written, int[] places, boolean weights) {
        this.child = child;
        this.parents = List.copyOf(parents);
        this.written = written.clone();
        this.places = places.clone();
        this.weights = weights;
        TableRows rows = new TableRows(this, this.written);
        this.notes = weights ? List.of() : rows.requireSumsOfOne(this.places);
        this.cells = rows.normalised();
    }

    /** Probabilities, taken as exact. */
    public static Table of(Variable child, List<Variable> parents, double... cells) {
        return of(child, parents, cells, new int[0]);
    }

    /** Probabilities as typed: {@code places} has each cell's decimal places or {@link #EXACT}, or is empty if all are exact. */
    public static Table of(Variable child, List<Variable> parents, double[] cells, int[] places) {
        return new Table(child, parents, cells, places, false);
    }

    /** Non-negative numbers; each row is normalised. */
    public static Table ofWeights(Variable child, List<Variable> parents, double... cells) {
        return ofWeights(child, parents, cells, new int[0]);
    }

    public static Table ofWeights(Variable child, List<Variable> parents, double[] cells, int[] places) {
        return new Table(child, parents, cells, places, true);
    }

    @Override
    public Variable child() {
        return child;
    }

    @Override
    public List<Variable> parents() {
        return parents;
    }

    @Override
    public double[] cells() {
        return cells;
    }

    @Override
    public void distribution(int[] parentStates, double[] out) {
        System.arraycopy(cells, Grid.index(parents, parentStates) * child.size(), out, 0, child.size());
    }

    /** The numbers as given, before normalising. */
    public double[] written() {
        return written.clone();
    }

    public int[] places() {
        return places.clone();
    }

    public boolean isWeights() {
        return weights;
    }

    /** Says so if rows were renormalised because of rounding. */
    public List<Finding> notes() {
        return notes;
    }

    /** How far rounding may have moved each cell, as a fraction of that cell. */
    public double[] rounding() {
        double[] rounding = new double[written.length];
        for (int i = 0; i < places.length; i++) {
            if (places[i] > 0 && written[i] > 0) {
                rounding[i] = TableRows.halfUnit(Math.max(LEAST_PLACES, places[i])) / written[i];
            }
        }
        return rounding;
    }
}
