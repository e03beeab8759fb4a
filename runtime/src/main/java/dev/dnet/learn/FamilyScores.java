package dev.dnet.learn;

import dev.dnet.factor.Scopes;
import dev.dnet.model.CaseTable;
import dev.dnet.model.Cases;
import dev.dnet.model.Grid;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * How much a set of parents raises a variable's BIC over having none. With missing cells both sides of that comparison
 * use the same rows, those that have the whole family, so that fewer rows never look like a better fit.
 */
final class FamilyScores {
    private static final int LARGEST_TABLE = 1 << 20;

    private final int[] states;

    /** By column, then distinct row. A missing cell has one state more than its variable's last. */
    private final short[][] columns;

    private final double[] weights;
    private final double cases;

    FamilyScores(CaseTable table) {
        states = Grid.sizes(table.columns());
        weights = IntStream.range(0, table.size()).mapToDouble(table::weight).toArray();
        cases = Arrays.stream(weights).sum();
        columns = new short[states.length][weights.length];
        for (int row = 0; row < weights.length; row++) {
            for (int column = 0; column < states.length; column++) {
                int state = table.state(row, column);
                columns[column][row] = (short) (state == Cases.MISSING ? states[column] : state);
            }
        }
    }

    /** A child with some parents. Each row's cell is found once, so that trying one more parent takes a single pass. */
    final class Base {
        private final int width;
        private final int cells;
        private final int[] cellOfRow;

        Base(int child, int[] parents) {
            int[] family = Scopes.union(parents, new int[] {child});
            width = states[child];
            cells = (int) Scopes.size(states, family);
            cellOfRow = new int[weights.length];
            for (int member : family) {
                extend(columns[member], states[member]);
            }
        }

        /** A row that lacks a member goes to a spare cell past the table. */
        private void extend(short[] column, int size) {
            for (int row = 0; row < cellOfRow.length; row++) {
                cellOfRow[row] =
                        column[row] == size || cellOfRow[row] == cells ? cells : cellOfRow[row] * size + column[row];
            }
        }

        double gain() {
            double[] counts = new double[cells + 1];
            for (int row = 0; row < cellOfRow.length; row++) {
                counts[cellOfRow[row]] += weights[row];
            }
            return gainOf(counts, 1);
        }

        double gainWith(int parent) {
            double size = (double) cells * states[parent];
            // No fit gains more than the child's whole entropy, so a larger penalty need not be counted out.
            if (size > LARGEST_TABLE || penalty(size / width, cases) > cases * Math.log(width)) {
                return Double.NEGATIVE_INFINITY;
            }
            short[] column = columns[parent];
            int stride = cells + 1;
            double[] counts = new double[stride * (states[parent] + 1)];
            for (int row = 0; row < column.length; row++) {
                counts[column[row] * stride + cellOfRow[row]] += weights[row];
            }
            return gainOf(counts, states[parent]);
        }

        private double gainOf(double[] counts, int slices) {
            double[] margin = new double[width];
            double fit = 0;
            for (int slice = 0; slice < slices; slice++) {
                for (int start = slice * (cells + 1), end = start + cells; start < end; start += width) {
                    fit += logLikelihood(counts, start, width);
                    for (int state = 0; state < width; state++) {
                        margin[state] += counts[start + state];
                    }
                }
            }
            return fit - logLikelihood(margin, 0, width) - penalty((double) slices * cells / width, cases);
        }

        private double penalty(double rows, double size) {
            return Math.log(Math.max(2, size)) / 2 * (width - 1) * (rows - 1);
        }
    }

    /** The BIC of the network with no arcs. */
    double independence() {
        double score = 0;
        for (int column = 0; column < states.length; column++) {
            double[] counts = new double[states[column] + 1];
            for (int row = 0; row < weights.length; row++) {
                counts[columns[column][row]] += weights[row];
            }
            score += logLikelihood(counts, 0, states[column]) - Math.log(Math.max(2, cases)) / 2 * (states[column] - 1);
        }
        return score;
    }

    private static double logLikelihood(double[] counts, int start, int width) {
        double total = 0;
        double sum = 0;
        for (int cell = start; cell < start + width; cell++) {
            if (counts[cell] > 0) {
                total += counts[cell];
                sum += counts[cell] * Math.log(counts[cell]);
            }
        }
        return total > 0 ? sum - total * Math.log(total) : 0;
    }
}
