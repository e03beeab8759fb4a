package dev.dnet.dependency.pgs;

import dev.dnet.dependency.chain.ChainPlan;
import dev.dnet.dependency.chain.Scan;
import dev.dnet.dependency.joint.Ask;
import dev.dnet.dependency.joint.DenseAsk;
import dev.dnet.dependency.network.FullConditionals;
import dev.dnet.dependency.network.Space;
import dev.dnet.run.Budget;
import dev.dnet.run.Streams;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Pseudo-Gibbs chains on a small joint, where a chain's state is one cell number and a draw is one table look-up. Four
 * chains are interleaved, so that one's look-up overlaps another's.
 */
final class DenseChains {
    /** The most cells for which the tables stay in cache. */
    static final int MOST_CELLS = 1 << 14;

    private static final int LANES = 4;
    private static final int SWEEPS_BETWEEN_CHECKS = 2048;

    private final Space space;
    private final int[] order;
    private final int[] widths;

    /**
     * For each step of the scan, rows of thresholds for a 31-bit random number. Each row starts with the place in the
     * next table that the first state leads to.
     */
    private final int[][] tables;

    /** For each step, how much further on in the next table each later state leads. */
    private final int[] strides;

    DenseChains(FullConditionals given, Scan scan) {
        space = given.space();
        order = scan.order();
        widths = Arrays.stream(order).map(j -> Math.max(2, space.size(j))).toArray();
        strides = new int[order.length];
        Arrays.setAll(strides, step -> place(step + 1, space.stride(order[step])));
        tables = new int[order.length][];
        Arrays.setAll(tables, step -> table(given.values(order[step]), step));
    }

    /**
     * Where a cell's row lies in a step's table. Within a sweep, cells that differ only in the variable to be drawn share
     * a row, which keeps the tables in the nearest cache. A sweep starts and ends on a whole cell.
     */
    private int place(int step, int cell) {
        if (step == order.length) {
            return cell;
        }
        int stride = space.stride(order[step]);
        int row = step == 0 ? cell : cell / (stride * space.size(order[step])) * stride + cell % stride;
        return row * widths[step];
    }

    private int[] table(double[] conditional, int step) {
        int j = order[step];
        int[] table = new int[place(step, space.cells() - 1) + widths[step]];
        int[] row = new int[widths[step]];
        for (int start : space.starts(j)) {
            row[0] = place(step + 1, start);
            double below = 0;
            for (int k = 1; k < row.length; k++) {
                below += conditional[start + (k - 1) * space.stride(j)];
                row[k] = (int) (Math.min(Math.round(below * 0x1p31), 1L << 31) - 1);
            }
            for (int k = 0; k < (step == 0 ? space.size(j) : 1); k++) {
                System.arraycopy(row, 0, table, place(step, start + k * space.stride(j)), row.length);
            }
        }
        return table;
    }

    List<double[][]> run(List<Ask> asks, ChainPlan plan, Budget budget) {
        List<DenseAsk> prepared = DenseAsk.all(asks, space);
        double[][][] segments = new double[plan.chains() * plan.segments()][][];
        budget.parallel((plan.chains() + LANES - 1) / LANES, block -> {
            // Its state is one word, which makes it the quickest sound generator for this loop.
            var random = new SplittableRandom(Streams.of(plan.seed(), block).nextLong());
            int[] cells = random.ints(LANES, 0, space.cells()).toArray();
            advance(cells, plan.burnin(), random, budget);
            for (int s = 0; s < plan.segments(); s++) {
                double[][] visits = advance(cells, plan.length(), random, budget);
                for (int lane = 0; lane < Math.min(LANES, plan.chains() - block * LANES); lane++) {
                    segments[(block * LANES + lane) * plan.segments() + s] = DenseAsk.masses(prepared, visits[lane]);
                }
            }
        });
        return List.of(segments);
    }

    private double[][] advance(int[] cells, int sweeps, SplittableRandom random, Budget budget) {
        double[][] visits = new double[LANES][space.cells()];
        for (int left = sweeps; left > 0; left--) {
            if (left % SWEEPS_BETWEEN_CHECKS == 0) {
                budget.check();
            }
            sweep(cells, random, visits);
        }
        return visits;
    }

    private void sweep(int[] cells, SplittableRandom random, double[][] visits) {
        int scale = order.length == 0 ? 1 : widths[0];
        int a = cells[0] * scale;
        int b = cells[1] * scale;
        int c = cells[2] * scale;
        int d = cells[3] * scale;
        for (int step = 0; step < tables.length; step++) {
            int[] table = tables[step];
            int width = widths[step];
            int stride = strides[step];
            long first = random.nextLong();
            long second = random.nextLong();
            a = next(table, a, width, stride, (int) (first >>> 33));
            b = next(table, b, width, stride, (int) first >>> 1);
            c = next(table, c, width, stride, (int) (second >>> 33));
            d = next(table, d, width, stride, (int) second >>> 1);
        }
        cells[0] = a;
        cells[1] = b;
        cells[2] = c;
        cells[3] = d;
        visits[0][a]++;
        visits[1][b]++;
        visits[2][c]++;
        visits[3][d]++;
    }

    // The sign bit does the comparing, since a branch on a random number is mispredicted half the time.
    private static int next(int[] table, int at, int width, int stride, int number) {
        int place = table[at] + (((table[at + 1] - number) >> 31) & stride);
        for (int k = 2; k < width; k++) {
            place += ((table[at + k] - number) >> 31) & stride;
        }
        return place;
    }
}
