package dev.dnet.bayes.posterior;

import dev.dnet.bayes.engine.TableNode;
import dev.dnet.factor.Lanes;
import dev.dnet.factor.Logs;
import dev.dnet.law.Exponentials;
import dev.dnet.law.Gammas;
import java.util.BitSet;
import java.util.List;

/**
 * Draws one table's Dirichlet rows, a lane for each draw. Only the cells that some product reads are drawn; the rest of
 * each row is lumped into one gamma, which leaves the law of the others unchanged.
 */
final class RowDraws {
    private final List<double[]> weights;
    private final int width;
    private final int lanes;

    /** The lanes of each cell that is read, or null. Products hold these same arrays, so they share every draw. */
    private final double[][] cells;

    private final BitSet rows = new BitSet();
    private final double[] rest;
    private final double[] totals;
    private final double[][] parts;
    private final double[] shapes;

    RowDraws(TableNode node, int lanes) {
        this.lanes = lanes;
        weights = node.weights();
        width = node.width();
        cells = new double[node.cells().length][];
        rest = new double[lanes];
        totals = new double[lanes];
        parts = new double[width + 1][];
        shapes = new double[width + 1];
    }

    /** The lanes that will hold these cells. */
    double[][] demand(int[] wanted) {
        double[][] table = new double[wanted.length][];
        for (int i = 0; i < wanted.length; i++) {
            if (cells[wanted[i]] == null) {
                cells[wanted[i]] = new double[lanes];
                rows.set(wanted[i] / width);
            }
            table[i] = cells[wanted[i]];
        }
        return table;
    }

    /** Fills the lanes with probabilities, or with the logarithms of the very same ones. */
    void draw(Gammas gammas, int firstDraw, boolean logs) {
        for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
            drawRow(gammas, row * width, firstDraw, logs);
        }
    }

    private void drawRow(Gammas gammas, int start, int firstDraw, boolean logs) {
        int count = gather(weights.get(0), start);
        boolean plain = !logs && weights.size() == 1 && GammaTable.sum(shapes, 0, count) >= Gammas.SAFE_SHAPE;
        if (weights.size() > 1) {
            drawCompletions(gammas, start, firstDraw);
        }
        for (int i = 0; weights.size() == 1 && i < count; i++) {
            if (plain) {
                gammas.fill(shapes[i], parts[i]);
            } else {
                gammas.fillLogs(shapes[i], parts[i]);
            }
        }
        if (logs) {
            normaliseLogs(count);
        } else {
            if (!plain) {
                leaveLogs(count);
            }
            normalise(count);
        }
    }

    /** Lists a row's wanted cells and their weights, then the lump of the others if there are any. */
    private int gather(double[] from, int start) {
        int count = 0;
        double lump = 0;
        for (int cell = start; cell < start + width; cell++) {
            if (cells[cell] == null) {
                lump += from[cell];
            } else {
                parts[count] = cells[cell];
                shapes[count++] = from[cell];
            }
        }
        parts[count] = rest;
        shapes[count] = lump;
        return count < width ? count + 1 : count;
    }

    /** A draw's number picks the completion, so that all tables use the same one. The stride spreads few draws well. */
    private void drawCompletions(Gammas gammas, int start, int firstDraw) {
        for (int lane = 0; lane < lanes; lane++) {
            int count = gather(weights.get((int) ((firstDraw + lane) * 7919L % weights.size())), start);
            for (int i = 0; i < count; i++) {
                parts[i][lane] = gammas.logDraw(shapes[i]);
            }
        }
    }

    private void leaveLogs(int count) {
        System.arraycopy(parts[0], 0, totals, 0, lanes);
        for (int i = 1; i < count; i++) {
            raise(totals, parts[i]);
        }
        for (int i = 0; i < count; i++) {
            subtract(totals, parts[i]);
            Exponentials.replace(parts[i]);
        }
    }

    private void normalise(int count) {
        System.arraycopy(parts[0], 0, totals, 0, lanes);
        for (int i = 1; i < count; i++) {
            Lanes.add(parts[i], totals);
        }
        for (int i = 0; i < count; i++) {
            divide(parts[i], totals);
        }
    }

    private void normaliseLogs(int count) {
        double[] row = new double[count];
        for (int lane = 0; lane < lanes; lane++) {
            for (int i = 0; i < count; i++) {
                row[i] = parts[i][lane];
            }
            totals[lane] = Logs.sum(row);
        }
        for (int i = 0; i < count; i++) {
            subtract(totals, parts[i]);
        }
    }

    private static void raise(double[] greatest, double[] values) {
        for (int lane = 0; lane < values.length; lane++) {
            greatest[lane] = Math.max(greatest[lane], values[lane]);
        }
    }

    private static void subtract(double[] amounts, double[] values) {
        for (int lane = 0; lane < values.length; lane++) {
            values[lane] -= amounts[lane];
        }
    }

    private static void divide(double[] values, double[] by) {
        for (int lane = 0; lane < values.length; lane++) {
            values[lane] /= by[lane];
        }
    }
}
