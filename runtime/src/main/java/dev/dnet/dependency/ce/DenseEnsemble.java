package dev.dnet.dependency.ce;

import dev.dnet.dependency.joint.Ask;
import dev.dnet.dependency.joint.DenseAsk;
import dev.dnet.dependency.joint.DenseJoint;
import dev.dnet.dependency.joint.Joint;
import dev.dnet.dependency.joint.Masses;
import dev.dnet.dependency.network.FullConditionals;
import dev.dnet.dependency.network.Network;
import dev.dnet.dependency.network.Space;
import dev.dnet.dependency.network.Vectors;
import dev.dnet.dependency.network.Zeros;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.run.Budget;
import java.util.List;
import java.util.Map;

/** The canonical ensemble over a whole joint: the mean of the normalised members, each weighted by 1 / divergence. */
public final class DenseEnsemble implements Joint {
    // Sums are split the same way at any thread count.
    private static final int BLOCKS = 16;
    // How far a product of line sums may fall, in logs, before it could underflow.
    private static final double LOG_RANGE = 600;

    /** Each log conditional over every cell, and the sum of f log f. */
    private record Logs(double[][] values, double negativeEntropy) {}

    private final FullConditionals given;
    private final Space space;
    private final Logs logs;
    private final Members members;
    private final Anchors anchors;
    private final Weighting weighting;
    private final Budget budget;

    public DenseEnsemble(Network network, Anchors anchors, Weighting weighting, Budget budget) {
        Zeros.refuse(network, "ce");
        this.given = FullConditionals.of(network, "ce", budget);
        this.space = given.space();
        this.logs = given.memo().get(Logs.class, () -> logsOf(given));
        this.members = given.memo().get(Members.class, () -> new Members(space));
        this.anchors = anchors;
        this.weighting = weighting;
        this.budget = budget;
    }

    private static Logs logsOf(FullConditionals given) {
        double[][] logs = new double[given.space().axes()][];
        double sum = 0;
        for (int j = 0; j < logs.length; j++) {
            if (Vectors.min(given.values(j)) == 0) {
                throw new DnetException(Finding.error(
                        "zero-cell",
                        given.network().conditional(j).label() + " has probabilities too small to tell from zero",
                        "Use markov, or make its coefficients smaller."));
            }
            logs[j] = Vectors.log(given.values(j));
            sum += Vectors.dot(given.values(j), logs[j]);
        }
        return new Logs(logs, sum);
    }

    @Override
    public Map<String, Object> options() {
        return weighting.options(anchors);
    }

    @Override
    public DenseJoint dense() {
        double[][] sums = new double[Math.min(BLOCKS, anchors.count())][];
        budget.parallel(sums.length, Worker::new, (worker, block) -> {
            sums[block] = new double[space.cells()];
            for (int a = block; a < anchors.count(); a += sums.length) {
                budget.check();
                Vectors.add(sums[block], worker.build(a), worker.cells);
            }
        });
        for (int block = 1; block < sums.length; block++) {
            Vectors.add(sums[0], 1, sums[block]);
        }
        return new DenseJoint(given, Vectors.normalise(sums[0]), options());
    }

    @Override
    public Masses masses(List<Ask> asks) {
        if (!anchors.sampled()) {
            return dense().masses(asks);
        }
        budget.reserve(
                8.0 * anchors.count() * asks.stream().mapToDouble(Ask::size).sum(), "this table under each anchor");
        List<DenseAsk> prepared = DenseAsk.all(asks, space);
        double[][][] masses = new double[anchors.count()][][];
        budget.parallel(masses.length, Worker::new, (worker, a) -> {
            Vectors.scale(worker.cells, worker.build(a));
            masses[a] = DenseAsk.masses(prepared, worker.cells);
        });
        return anchors.combine(List.of(masses), asks);
    }

    private final class Worker {
        private final Members.Builder member = members.new Builder();
        private final double[] cells = new double[space.cells()];
        private final double[] sums = new double[space.cells()];

        /** Fills the cells with a multiple of one member, and returns what to multiply them by in the ensemble. */
        double build(int anchor) {
            double[] log = member.at(anchors.states().apply(anchor), logs.values());
            double top = Vectors.expBelowOne(log, cells);
            double range = top - Vectors.min(log);
            double divergence = weighting == Weighting.G2 && range < LOG_RANGE ? g2(log, top, range) : lineByLine(log);
            return Weighting.weight(divergence) / Vectors.sum(cells);
        }

        // Sum of f (log f - log p + log line sum), taking one logarithm for many lines.
        private double g2(double[] log, double top, double range) {
            double half = logs.negativeEntropy() - Vectors.dot(given.total(), log);
            for (int j = 0; j < space.axes(); j++) {
                int lines = space.starts(j).length;
                int run = Math.max(1, (int) (LOG_RANGE / (1 + Math.max(range, Math.log(space.size(j))))));
                space.lineSums(j, cells, sums);
                half += top * lines;
                for (int from = 0; from < lines; from += run) {
                    half += Math.log(product(from, Math.min(lines, from + run)));
                }
            }
            return 2 * half;
        }

        private double product(int from, int to) {
            double even = (to - from) % 2 == 0 ? 1 : sums[to - 1];
            double odd = 1;
            for (int line = from + 1; line < to; line += 2) {
                even *= sums[line - 1];
                odd *= sums[line];
            }
            return even * odd;
        }

        private double lineByLine(double[] log) {
            double divergence = 0;
            for (int j = 0; j < space.axes(); j++) {
                double[] stated = new double[space.size(j)];
                double[] fitted = new double[space.size(j)];
                for (int start : space.starts(j)) {
                    for (int k = 0; k < stated.length; k++) {
                        stated[k] = logs.values()[j][start + k * space.stride(j)];
                        fitted[k] = log[start + k * space.stride(j)];
                    }
                    divergence += weighting.between(stated, fitted, stated.length, sums);
                }
            }
            return divergence;
        }
    }
}
