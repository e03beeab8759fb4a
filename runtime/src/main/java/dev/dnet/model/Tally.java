package dev.dnet.model;

import dev.dnet.run.Budget;
import java.util.Arrays;
import java.util.List;

/** Adds streamed rows into several cross-tabulations at once. */
final class Tally implements Cases.Sink {
    private final List<Variable> columns;
    private final List<List<Variable>> families;
    private final int[][] positions;
    private final int[][] sizes;
    private final double[][] cells;
    private final double[] incomplete;
    private final Budget budget;
    private int rows;

    Tally(List<Variable> columns, List<List<Variable>> families, Budget budget) {
        budget.reserve(8 * families.stream().mapToDouble(Grid::count).sum(), "counting the data");
        this.columns = columns;
        this.families = families;
        this.budget = budget;
        this.positions = families.stream()
                .map(family -> family.stream().mapToInt(columns::indexOf).toArray())
                .toArray(int[][]::new);
        this.sizes = families.stream().map(Grid::sizes).toArray(int[][]::new);
        this.cells = families.stream()
                .map(family -> new double[(int) Grid.count(family)])
                .toArray(double[][]::new);
        this.incomplete = new double[families.size()];
    }

    @Override
    public void accept(int[] states, double weight) {
        if ((++rows & 0xFFF) == 0) {
            budget.check();
        }
        for (int f = 0; f < positions.length; f++) {
            int[] at = positions[f];
            int index = 0;
            int missing = 0;
            for (int i = 0; i < at.length; i++) {
                int state = at[i] < 0 ? Cases.MISSING : states[at[i]];
                missing |= state;
                index = index * sizes[f][i] + state;
            }
            if (missing < 0) {
                incomplete[f] += weight;
            } else {
                cells[f][index] += weight;
            }
        }
    }

    /** An empty tally of the same families. */
    Tally blank() {
        return new Tally(columns, families, budget);
    }

    double bytes() {
        return 8.0 * Arrays.stream(cells).mapToLong(table -> table.length).sum();
    }

    void add(Tally other) {
        for (int f = 0; f < cells.length; f++) {
            incomplete[f] += other.incomplete[f];
            for (int cell = 0; cell < cells[f].length; cell++) {
                cells[f][cell] += other.cells[f][cell];
            }
        }
    }

    Counts counts(int family) {
        return new Counts(cells[family], incomplete[family]);
    }
}
