package dev.dnet.dependency.lp;

import dev.dnet.dependency.network.FullConditionals;
import dev.dnet.dependency.network.Space;
import dev.dnet.dependency.network.Vectors;
import dev.dnet.run.Budget;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The interior-point method's equations, in the changes to the cells, to epsilon, and to the multiplier of the cells'
 * total. Two cells meet only when they share a line, so the cells are taken in order of least degree.
 */
final class NewtonSystem {
    record Solution(double[] cells, double epsilon, double level) {}

    private final FullConditionals given;
    private final Space space;
    private final Budget budget;
    private final int[] position;
    private final int levelAt;
    private final int epsilonAt;
    private final SymmetricSolver solver;

    NewtonSystem(FullConditionals given, Budget budget) {
        this.given = given;
        this.space = given.space();
        this.budget = budget;
        int cells = space.cells();
        budget.reserve(8.0 * cells * cells, "lp");
        // The multiplier comes before the last cell: near compatibility the cells' own block is singular.
        this.levelAt = cells - 1;
        this.epsilonAt = cells + 1;
        this.position = leastDegreeOrder(space);
        Arrays.setAll(position, x -> position[x] == levelAt ? cells : position[x]);
        this.solver = new SymmetricSolver(cells + 2, levelAt);
    }

    private static int[] leastDegreeOrder(Space space) {
        int cells = space.cells();
        BitSet[] near = new BitSet[cells];
        int[] degree = new int[cells];
        for (int x = 0; x < cells; x++) {
            near[x] = new BitSet(cells);
            for (int j = 0; j < space.axes(); j++) {
                for (int k = 0; k < space.size(j); k++) {
                    near[x].set(space.start(x, j) + k * space.stride(j));
                }
            }
            degree[x] = near[x].cardinality();
        }
        int[] position = new int[cells];
        for (int placed = 0; placed < cells; placed++) {
            int best = least(degree);
            position[best] = placed;
            // Once the rest is one clique, any order is as good.
            for (int x = degree[best] < cells - placed ? near[best].nextSetBit(0) : -1;
                    x >= 0;
                    x = near[best].nextSetBit(x + 1)) {
                if (x != best) {
                    near[x].or(near[best]);
                    near[x].clear(best);
                    degree[x] = near[x].cardinality();
                }
            }
            degree[best] = Integer.MAX_VALUE;
        }
        return position;
    }

    private static int least(int[] values) {
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            best = values[i] < values[best] ? i : best;
        }
        return best;
    }

    /** Takes each multiplier over its slack, in the interior point's blocks, and epsilon's own column. */
    void factor(double[][] ratios, double[] coupling, double epsilonWeight) {
        solver.clear();
        int axes = space.axes();
        for (int j = 0; j < axes; j++) {
            double[] weights = ratios[j].clone();
            Vectors.add(weights, 1, ratios[axes + j]);
            for (int start : space.starts(j)) {
                addLine(start, space.stride(j), space.size(j), given.values(j), weights);
            }
        }
        for (int x = 0; x < position.length; x++) {
            solver.add(position[x], position[x], ratios[2 * axes][x]);
            solver.add(position[x], epsilonAt, -coupling[x]);
            solver.add(position[x], levelAt, -1);
        }
        solver.add(epsilonAt, epsilonAt, epsilonWeight);
        solver.factor(budget);
    }

    private void addLine(int start, int stride, int size, double[] conditional, double[] weights) {
        int end = start + size * stride;
        double common = 0;
        for (int x = start; x < end; x += stride) {
            common += weights[x] * conditional[x] * conditional[x];
        }
        for (int x = start; x < end; x += stride) {
            for (int y = x; y < end; y += stride) {
                solver.add(
                        position[x],
                        position[y],
                        common - weights[x] * conditional[x] - weights[y] * conditional[y] + (x == y ? weights[x] : 0));
            }
        }
    }

    Solution solve(double[] cells, double epsilon, double level) {
        double[] values = new double[cells.length + 2];
        for (int x = 0; x < cells.length; x++) {
            values[position[x]] = cells[x];
        }
        values[epsilonAt] = epsilon;
        values[levelAt] = level;
        solver.solve(values);
        return new Solution(Vectors.gather(values, position), values[epsilonAt], values[levelAt]);
    }
}
