package dev.dnet.bayes.posterior;

import dev.dnet.bayes.engine.FormulaNode;
import dev.dnet.bayes.engine.Network;
import dev.dnet.bayes.engine.Product;
import dev.dnet.bayes.engine.Response;
import dev.dnet.factor.Factor;
import dev.dnet.factor.LaneStore;
import dev.dnet.factor.Lanes;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Posterior draws of several answers, all from the same draws of the tables. Each plan runs on a block of draws at a
 * time, and each block has its own random stream.
 */
public final class MonteCarlo {
    private static final int MOST_LANES = 500;
    private static final int FEWEST_LANES = 4;

    /** A block is narrowed until it fits in this much, whatever the machine, so that the draws are the same on all. */
    private static final double BLOCK_BYTES = 64e6;

    /** Fewer numbers than this are drawn and multiplied in a few milliseconds. */
    private static final double WORTH_THREADS = 3e6;

    private final Network network;
    private final List<Response> responses;
    private final long seed;
    private final Budget budget;
    private final Map<Product, Factor[]> means = new HashMap<>();
    private final int lanes;
    private final boolean brief;

    /** By response, then its cell, then draw. */
    private final double[][][] draws;

    private MonteCarlo(Network network, List<Response> responses, int count, long seed, Budget budget) {
        this.network = network;
        this.responses = responses;
        this.seed = seed;
        this.budget = budget;
        double laneBytes = 0;
        double answerBytes = 0;
        for (Response response : responses) {
            laneBytes += prepare(response.joint()) + prepare(response.margin());
            answerBytes += 8.0 * count * (response.size() + 1);
        }
        lanes = (int) Math.max(FEWEST_LANES, Math.min(Math.min(count, MOST_LANES), BLOCK_BYTES / laneBytes));
        brief = count * laneBytes / Double.BYTES < WORTH_THREADS && !drawsLaneByLane();
        budget.reserve(answerBytes + laneBytes * (lanes + 3) * budget.threads(), "this Monte Carlo run");
        draws = new double[responses.size()][][];
        for (int i = 0; i < draws.length; i++) {
            draws[i] = new double[responses.get(i).size()][count];
        }
    }

    /** Draws of every cell of every response: by response, cell and draw. Ignore a row that cannot happen. */
    public static double[][][] draw(Network network, List<Response> responses, int count, long seed, Budget budget) {
        var run = new MonteCarlo(network, responses, count, seed, budget);
        (run.brief ? budget.alone() : budget)
                .parallel((count - 1) / run.lanes + 1, () -> run.new Worker(), Worker::run);
        return run.draws;
    }

    /** Fits and missing cells are drawn a lane at a time, which is ten times slower. */
    private boolean drawsLaneByLane() {
        for (Response response : responses) {
            for (int owner : response.joint().owners()) {
                if (network.node(owner) instanceof FormulaNode formula && formula.isUncertain()) {
                    return true;
                }
            }
        }
        return network.completions().hasMissingCells();
    }

    /** Returns the bytes that one lane of a product needs. */
    private double prepare(@Nullable Product product) {
        if (product == null) {
            return 0;
        }
        Factor[] factors = product.factors(budget);
        means.put(product, factors);
        double bytes = product.plan().bytes();
        for (Factor factor : factors) {
            bytes += 8.0 * factor.size();
        }
        return bytes;
    }

    /** One product's share of a thread's working space. */
    private final class Runner {
        private final Product product;
        private final Factor[] shapes;
        private final double[][][] factors;
        private final Lanes space;

        Runner(Product product, DrawnTables tables, LaneStore store) {
            this.product = product;
            shapes = Objects.requireNonNull(means.get(product));
            factors = tables.demand(product, shapes);
            space = product.plan().lanes(store, budget);
        }

        /** One lane by itself, while the tables hold logarithms. */
        Factor sumInLogs(int lane) {
            Factor[] own = new Factor[factors.length];
            for (int i = 0; i < own.length; i++) {
                double[] logs = new double[factors[i].length];
                for (int cell = 0; cell < logs.length; cell++) {
                    logs[cell] = factors[i][cell][lane];
                }
                own[i] = Factor.ofLogs(shapes[i].variables(), logs);
            }
            return product.plan().total(own, budget);
        }
    }

    private final class Worker {
        private final LaneStore store = LaneStore.reclaimed(lanes);
        private final DrawnTables tables = new DrawnTables(network, store);
        private final List<Runner> joints = new ArrayList<>();
        private final Map<Integer, Runner> margins = new HashMap<>();

        /** By response, the rows that can happen at all. */
        private final List<BitSet> possible = new ArrayList<>();

        Worker() {
            for (Response response : responses) {
                Product margin = response.margin();
                if (margin != null) {
                    margins.put(joints.size(), new Runner(margin, tables, store));
                }
                joints.add(new Runner(response.joint(), tables, store));
                possible.add(response.rows() == 1 ? BitSet.valueOf(new long[] {1}) : possibleRows(response));
            }
            tables.close();
        }

        private BitSet possibleRows(Response response) {
            double[] values = response.values(budget);
            var rows = new BitSet();
            for (int row = 0; row < response.rows(); row++) {
                rows.set(row, !Double.isNaN(values[row * (values.length / response.rows())]));
            }
            return rows;
        }

        void run(int block) {
            tables.draw(seed, block, false);
            int first = block * lanes;
            int count = Math.min(lanes, draws[0][0].length - first);
            var spoiled = new BitSet();
            for (int i = 0; i < responses.size(); i++) {
                read(i, first, count, spoiled);
            }
            if (!spoiled.isEmpty()) {
                tables.draw(seed, block, true);
                spoiled.stream().forEach(lane -> redo(lane, first + lane));
            }
        }

        private void read(int index, int first, int count, BitSet spoiled) {
            Response response = responses.get(index);
            Runner margin = margins.get(index);
            double[][] joint = joints.get(index).space.sum(joints.get(index).factors);
            double[][] totals = margin == null ? new double[response.rows()][lanes] : margin.space.sum(margin.factors);
            double[][] sums = new double[response.size()][lanes];
            for (int cell = 0; cell < joint.length; cell++) {
                if (margin == null) {
                    double[] total = totals[cell / (joint.length / totals.length)];
                    store.add(total, joint[cell], total);
                }
                if (response.destination(cell) >= 0) {
                    double[] sum = sums[response.destination(cell)];
                    store.add(sum, joint[cell], sum);
                }
            }
            for (int cell = 0; cell < sums.length; cell++) {
                int row = cell / (sums.length / totals.length);
                if (possible.get(index).get(row)) {
                    divide(sums[cell], totals[row], count, spoiled);
                }
                System.arraycopy(sums[cell], 0, draws[index][cell], first, count);
            }
        }

        private void divide(double[] sums, double[] totals, int count, BitSet spoiled) {
            for (int lane = 0; lane < count; lane++) {
                sums[lane] = sums[lane] < totals[lane] ? sums[lane] / totals[lane] : 1;
                if (totals[lane] < Lanes.TRUSTED) {
                    spoiled.set(lane);
                }
            }
        }

        private void redo(int lane, int draw) {
            for (int i = 0; i < responses.size(); i++) {
                Runner margin = margins.get(i);
                double[] values = responses
                        .get(i)
                        .read(joints.get(i).sumInLogs(lane), margin == null ? null : margin.sumInLogs(lane));
                for (int cell = 0; cell < values.length; cell++) {
                    draws[i][cell][draw] = values[cell];
                }
            }
        }
    }
}
