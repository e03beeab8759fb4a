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
import org.apache.commons.rng.UniformRandomProvider;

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
    // For each step of the scan and each cell: the start of its line, then thresholds for a 31-bit random number.
    private final int[][] tables;
    private final int[] strides;
    private final int[] widths;

    DenseChains(FullConditionals given, Scan scan) {
        this.space = given.space();
        this.strides = Arrays.stream(scan.order()).map(space::stride).toArray();
        this.widths =
                Arrays.stream(scan.order()).map(j -> Math.max(2, space.size(j))).toArray();
        this.tables = new int[strides.length][];
        Arrays.setAll(tables, step -> table(given.values(scan.order()[step]), scan.order()[step], widths[step]));
    }

    private int[] table(double[] conditional, int j, int width) {
        int[] table = new int[space.cells() * width];
        int[] row = new int[width];
        for (int start : space.starts(j)) {
            row[0] = start;
            double below = 0;
            for (int k = 1; k < width; k++) {
                below += conditional[start + (k - 1) * space.stride(j)];
                row[k] = (int) (Math.min(Math.round(below * 0x1p31), 1L << 31) - 1);
            }
            for (int k = 0; k < space.size(j); k++) {
                System.arraycopy(row, 0, table, (start + k * space.stride(j)) * width, width);
            }
        }
        return table;
    }

    List<double[][]> run(List<Ask> asks, ChainPlan plan, Budget budget) {
        List<DenseAsk> prepared = DenseAsk.all(asks, space);
        double[][][] segments = new double[plan.chains() * plan.segments()][][];
        budget.parallel((plan.chains() + LANES - 1) / LANES, block -> {
            UniformRandomProvider random = Streams.of(plan.seed(), block);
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

    private double[][] advance(int[] cells, int sweeps, UniformRandomProvider random, Budget budget) {
        double[][] visits = new double[LANES][space.cells()];
        for (int left = sweeps; left > 0; left--) {
            if (left % SWEEPS_BETWEEN_CHECKS == 0) {
                budget.check();
            }
            sweep(cells, random, visits);
        }
        return visits;
    }

    private void sweep(int[] cells, UniformRandomProvider random, double[][] visits) {
        int a = cells[0];
        int b = cells[1];
        int c = cells[2];
        int d = cells[3];
        for (int step = 0; step < tables.length; step++) {
            int[] table = tables[step];
            int width = widths[step];
            int stride = strides[step];
            long first = random.nextLong();
            long second = random.nextLong();
            a = next(table, a * width, width, stride, (int) (first >>> 33));
            b = next(table, b * width, width, stride, (int) first >>> 1);
            c = next(table, c * width, width, stride, (int) (second >>> 33));
            d = next(table, d * width, width, stride, (int) second >>> 1);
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
        int cell = table[at] + (((table[at + 1] - number) >> 31) & stride);
        for (int k = 2; k < width; k++) {
            cell += ((table[at + k] - number) >> 31) & stride;
        }
        return cell;
    }
}
