package dev.dnet.bayes.posterior;

import dev.dnet.answer.Law;
import dev.dnet.bayes.engine.Conditions;
import dev.dnet.bayes.engine.TableNode;
import dev.dnet.model.Logit;
import java.util.BitSet;
import java.util.Optional;
import org.apache.commons.math3.util.MathArrays;

/**
 * The law of a probability when one observed child is left whose rows weigh less than the gamma cells that select them.
 * If the excess is a whole number, the cell times the child's Beta is a gamma whose shape is raised by a beta-binomial
 * count (Hooper's Theorem 3). Sums of such gammas are mixtures too, by convolving the counts.
 */
final class GammaMixture {
    private static final int MOST_COMPONENTS = 40_000;
    private static final int MOST_TERMS = 4000;
    private static final double WHOLE_TOLERANCE = 1e-9;

    private double shape;
    private double[] chances = {1};

    private GammaMixture() {}

    static Optional<Law.BetaMixture> of(
            GammaTable table, boolean[] holds, TableNode child, int variable, Conditions conditions) {
        int[] starts = table.rowStarts(child, conditions);
        double[] seen = seenStates(child, variable, conditions);
        if (starts == null || !child.isUncertain()) {
            return Optional.empty();
        }
        double[] weights = child.weights().get(0);
        var inside = new GammaMixture();
        var outside = new GammaMixture();
        var used = new BitSet();
        for (int cell = 0; cell < starts.length; cell++) {
            double hit = 0;
            double miss = 0;
            for (int state = 0; state < seen.length; state++) {
                hit += seen[state] * weights[starts[cell] + state];
                miss += (1 - seen[state]) * weights[starts[cell] + state];
            }
            if (table.shapes()[cell] == 0 || hit == 0) {
                continue;
            }
            if (used.get(starts[cell]) || !(holds[cell] ? inside : outside).add(table.shapes()[cell], hit, miss)) {
                return Optional.empty();
            }
            used.set(starts[cell]);
        }
        return inside.against(outside);
    }

    private static double[] seenStates(TableNode child, int variable, Conditions conditions) {
        double[] seen = conditions.weights(variable);
        if (seen == null) {
            seen = new double[child.width()];
            seen[conditions.fixed()[variable]] = 1;
        }
        return seen;
    }

    /** Adds Gamma(total) times Beta(hit, miss), unless that is no finite mixture of a workable size. */
    private boolean add(double total, double hit, double miss) {
        if (miss == 0) {
            shape += total;
            return true;
        }
        double excess = total - hit - miss;
        double whole = Math.rint(excess);
        if (whole < 0
                || whole + chances.length > MOST_TERMS
                || Math.abs(excess - whole) > WHOLE_TOLERANCE * Math.min(1, total)) {
            return false;
        }
        int trials = (int) whole;
        double[] logs = new double[trials + 1];
        for (int k = 0; k < trials; k++) {
            logs[k + 1] = logs[k] + Math.log((trials - k) * (hit + k) / ((k + 1) * (miss + (trials - k - 1))));
        }
        Logit.softmax(logs, logs.length);
        chances = MathArrays.convolve(chances, logs);
        shape += hit;
        return true;
    }

    private Optional<Law.BetaMixture> against(GammaMixture rest) {
        int size = chances.length * rest.chances.length;
        if (shape == 0 || rest.shape == 0 || size > MOST_COMPONENTS) {
            return Optional.empty();
        }
        var mixture = new Law.BetaMixture(new double[size], new double[size], new double[size]);
        for (int i = 0; i < size; i++) {
            int own = i / rest.chances.length;
            int other = i % rest.chances.length;
            mixture.weights()[i] = chances[own] * rest.chances[other];
            mixture.a()[i] = shape + own;
            mixture.b()[i] = rest.shape + other;
        }
        return Optional.of(mixture);
    }
}
