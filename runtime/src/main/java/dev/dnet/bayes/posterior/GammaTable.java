package dev.dnet.bayes.posterior;

import dev.dnet.bayes.engine.Conditions;
import dev.dnet.bayes.engine.TableNode;
import dev.dnet.factor.Scopes;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A joint distribution that is known to be Dirichlet: each cell is an independent gamma draw of the given shape, and the
 * cells are then normalised. Summing cells and conditioning on cells both keep that form.
 */
record GammaTable(int[] states, int[] scope, double[] shapes) {
    /** Weights that were summed in different orders differ by this much at most, relatively. */
    private static final double TOLERANCE = 1e-12;

    private static final int LARGEST = 1 << 22;

    static GammaTable empty(int[] states) {
        return new GammaTable(states, new int[0], new double[] {1});
    }

    static boolean same(double a, double b) {
        return Math.abs(a - b) <= TOLERANCE * Math.max(a, b);
    }

    GammaTable summedTo(int[] onto) {
        return new GammaTable(states, onto, Scopes.summed(states, scope, shapes, onto));
    }

    /** For each cell, where the row that it selects starts in a child's table; null if a parent is not here. */
    int @Nullable [] rowStarts(TableNode child, Conditions conditions) {
        int[] family = child.family();
        int[] parents = Arrays.copyOf(family, family.length - 1);
        int[] free = Scopes.free(parents, conditions.fixed());
        for (int parent : free) {
            if (!Scopes.contains(scope, parent)) {
                return null;
            }
        }
        int[] rows = Scopes.cellsAt(states, parents, conditions.fixed());
        int[] starts = Scopes.projection(states, scope, free);
        for (int cell = 0; cell < starts.length; cell++) {
            starts[cell] = rows[starts[cell]] * child.width();
        }
        return starts;
    }

    /**
     * The joint with one more child, or null if that is not provably Dirichlet. A gamma draw times a Dirichlet row of the
     * same total weight splits into independent gammas (Hooper's Lemma 1), provided that no other cell uses the row. A
     * row that allows one state only passes the draw on whole.
     */
    @Nullable
    GammaTable times(TableNode child, int variable, Conditions conditions) {
        int[] starts = rowStarts(child, conditions);
        int width = child.width();
        if (starts == null || (long) shapes.length * width > LARGEST) {
            return null;
        }
        double[] weights = child.isUncertain() ? child.weights().get(0) : child.cells();
        // With one possible cell the table is a constant, so its draw may be given any shape.
        boolean constant = possibleCells(shapes, 0, shapes.length) == 1;
        var used = new BitSet();
        double[] split = new double[shapes.length * width];
        for (int cell = 0; cell < shapes.length; cell++) {
            int start = starts[cell];
            if (shapes[cell] == 0) {
                continue;
            }
            boolean certain = possibleCells(weights, start, start + width) == 1;
            if (!certain
                    && (!child.isUncertain()
                            || used.get(start)
                            || !(constant || same(shapes[cell], sum(weights, start, start + width))))) {
                return null;
            }
            used.set(start);
            for (int state = 0; state < width; state++) {
                split[cell * width + state] =
                        certain && weights[start + state] > 0 ? shapes[cell] : weights[start + state];
            }
        }
        return observed(split, variable, width, conditions);
    }

    private GammaTable observed(double[] split, int variable, int width, Conditions conditions) {
        if (!conditions.isFree(variable)) {
            double[] slice = new double[shapes.length];
            for (int cell = 0; cell < slice.length; cell++) {
                slice[cell] = split[cell * width + conditions.fixed()[variable]];
            }
            return new GammaTable(states, scope, slice);
        }
        double[] allowed = conditions.weights(variable);
        for (int cell = 0; allowed != null && cell < split.length; cell++) {
            split[cell] *= allowed[cell % width];
        }
        return new GammaTable(states, Scopes.union(scope, new int[] {variable}), split);
    }

    static double sum(double[] weights, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += weights[i];
        }
        return sum;
    }

    private static int possibleCells(double[] weights, int from, int to) {
        int count = 0;
        for (int i = from; i < to; i++) {
            count += weights[i] > 0 ? 1 : 0;
        }
        return count;
    }
}
