package dev.dnet.bayes.posterior;

import dev.dnet.bayes.engine.TableNode;
import dev.dnet.factor.LaneStore;
import dev.dnet.law.DirichletLanes;
import dev.dnet.law.Gammas;
import dev.dnet.law.Shapes;
import dev.dnet.law.Shapes.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Draws one table's Dirichlet rows, a lane for each draw. Only the cells that some product reads are drawn; the rest of
 * each row is lumped into one gamma, which leaves the law of the others unchanged.
 */
final class RowDraws {
    /** The lanes of a row's wanted cells, then of the lump if there is one. Shapes serve complete data only. */
    private record Row(int start, double[][] parts, Shape[] shapes) {}

    private final List<double[]> weights;
    private final int width;
    private final LaneStore store;

    /** The lanes of each cell that is read, or null. Products hold these same arrays, so they share every draw. */
    private final double[][] cells;

    private final BitSet wantedRows = new BitSet();
    private final List<Row> rows = new ArrayList<>();
    private final double[] gathered;

    RowDraws(TableNode node, LaneStore store) {
        this.store = store;
        weights = node.weights();
        width = node.width();
        cells = new double[node.cells().length][];
        gathered = new double[width + 1];
    }

    /** The lanes that will hold these cells. */
    double[][] demand(int[] wanted) {
        double[][] table = new double[wanted.length][];
        for (int i = 0; i < wanted.length; i++) {
            if (cells[wanted[i]] == null) {
                cells[wanted[i]] = store.take();
                wantedRows.set(wanted[i] / width);
            }
            table[i] = cells[wanted[i]];
        }
        return table;
    }

    /** Lays out the rows, once every demand is in. */
    void close(Shapes shapes, double[] lumpLanes) {
        for (int row = wantedRows.nextSetBit(0); row >= 0; row = wantedRows.nextSetBit(row + 1)) {
            rows.add(layOut(row * width, shapes, lumpLanes));
        }
    }

    private Row layOut(int start, Shapes shapes, double[] lumpLanes) {
        double[][] parts = new double[gather(weights.get(0), start)][];
        parts[parts.length - 1] = lumpLanes;
        for (int cell = start, part = 0; cell < start + width; cell++) {
            if (cells[cell] != null) {
                parts[part++] = cells[cell];
            }
        }
        Shape[] own = new Shape[weights.size() == 1 ? parts.length : 0];
        for (int i = 0; i < own.length; i++) {
            own[i] = shapes.of(gathered[i]);
        }
        return new Row(start, parts, own);
    }

    /** Fills the lanes with probabilities, or with the logarithms of the very same ones. */
    void draw(Gammas gammas, DirichletLanes dirichlets, int firstDraw, boolean logs) {
        for (Row row : rows) {
            if (weights.size() == 1) {
                dirichlets.draw(row.shapes(), row.parts(), gammas, logs);
            } else {
                drawCompletions(gammas, row, firstDraw);
                dirichlets.normaliseLogs(row.parts(), logs);
            }
        }
    }

    /** Lists the weights of a row's parts, and counts them. */
    private int gather(double[] from, int start) {
        int count = 0;
        double lump = 0;
        for (int cell = start; cell < start + width; cell++) {
            if (cells[cell] == null) {
                lump += from[cell];
            } else {
                gathered[count++] = from[cell];
            }
        }
        gathered[count] = lump;
        return count < width ? count + 1 : count;
    }

    /** A draw's number picks the completion, so that all tables use the same one. The stride spreads few draws well. */
    private void drawCompletions(Gammas gammas, Row row, int firstDraw) {
        for (int lane = 0; lane < store.lanes(); lane++) {
            int count = gather(weights.get((int) ((firstDraw + lane) * 7919L % weights.size())), row.start());
            for (int i = 0; i < count; i++) {
                row.parts()[i][lane] = gammas.logDraw(gathered[i]);
            }
        }
    }
}
