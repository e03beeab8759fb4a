package dev.dnet.dependency.lp;

import dev.dnet.run.Budget;
import java.util.Arrays;

/**
 * An LDL factorisation without pivoting, for a matrix with one negative pivot. Unlike a library's it skips zero
 * multipliers, and drops the pivots that rounding destroys as an interior-point method converges.
 */
final class SymmetricSolver {
    private static final int PANEL = 32;
    private static final int ROWS_A_TASK = 32;
    private static final double LOST = 1e-15;

    // The upper triangle. Whole rows, read at one index, are what the compiler vectorises.
    private final double[][] rows;
    private final double[] inversePivots;
    private final int negativeAt;

    SymmetricSolver(int size, int negativeAt) {
        this.rows = new double[size][size];
        this.inversePivots = new double[size];
        this.negativeAt = negativeAt;
    }

    void clear() {
        for (int i = 0; i < rows.length; i++) {
            Arrays.fill(rows[i], i, rows.length, 0);
        }
    }

    void add(int i, int j, double value) {
        rows[Math.min(i, j)][Math.max(i, j)] += value;
    }

    void factor(Budget budget) {
        double[] diagonal = new double[rows.length];
        Arrays.setAll(diagonal, i -> rows[i][i]);
        int[] pivots = new int[PANEL];
        for (int panel = 0; panel < rows.length; panel += PANEL) {
            int from = panel;
            int to = Math.min(rows.length, panel + PANEL);
            for (int i = from; i < to; i++) {
                eliminate(i, from, i, pivots);
                double pivot = rows[i][i];
                inversePivots[i] = (i == negativeAt ? pivot < 0 : pivot > LOST * diagonal[i]) ? 1 / pivot : 0;
            }
            budget.parallel((rows.length - to + ROWS_A_TASK - 1) / ROWS_A_TASK, () -> new int[PANEL], (own, task) -> {
                for (int i = to + task * ROWS_A_TASK; i < Math.min(rows.length, to + (task + 1) * ROWS_A_TASK); i++) {
                    eliminate(i, from, to, own);
                }
            });
        }
    }

    private void eliminate(int i, int from, int to, int[] pivots) {
        int count = 0;
        for (int k = from; k < to; k++) {
            if (rows[k][i] != 0) {
                pivots[count++] = k;
            }
        }
        int done = 0;
        for (; done + 4 <= count; done += 4) {
            int a = pivots[done];
            int b = pivots[done + 1];
            int c = pivots[done + 2];
            int d = pivots[done + 3];
            subtract(
                    rows[i],
                    i,
                    multiplier(a, i),
                    rows[a],
                    multiplier(b, i),
                    rows[b],
                    multiplier(c, i),
                    rows[c],
                    multiplier(d, i),
                    rows[d]);
        }
        for (; done < count; done++) {
            subtract(rows[i], i, multiplier(pivots[done], i), rows[pivots[done]]);
        }
    }

    private double multiplier(int k, int i) {
        return rows[k][i] * inversePivots[k];
    }

    private static void subtract(
            double[] row,
            int from,
            double wa,
            double[] a,
            double wb,
            double[] b,
            double wc,
            double[] c,
            double wd,
            double[] d) {
        for (int j = from; j < row.length; j++) {
            row[j] -= wa * a[j] + wb * b[j] + wc * c[j] + wd * d[j];
        }
    }

    private static void subtract(double[] row, int from, double weight, double[] other) {
        for (int j = from; j < row.length; j++) {
            row[j] -= weight * other[j];
        }
    }

    /** Replaces a right-hand side by the solution. */
    void solve(double[] values) {
        for (int k = 0; k < rows.length; k++) {
            subtract(values, k + 1, values[k] * inversePivots[k], rows[k]);
        }
        for (int k = rows.length - 1; k >= 0; k--) {
            values[k] = (values[k] - dot(rows[k], values, k + 1)) * inversePivots[k];
        }
    }

    private static double dot(double[] row, double[] values, int from) {
        double sum = 0;
        for (int j = from; j < row.length; j++) {
            sum += row[j] * values[j];
        }
        return sum;
    }
}
