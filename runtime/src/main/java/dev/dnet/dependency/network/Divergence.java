package dev.dnet.dependency.network;

import dev.dnet.answer.Discrepancy;
import dev.dnet.answer.Divergences;
import dev.dnet.model.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** G squared, N squared and F squared, summed over cells. A context of probability zero has no conditional, and adds nothing. */
public final class Divergence {
    private static final int MOST_HEAT_MAP_CELLS = 256;

    private double g2;
    private double n2;
    private double f2;

    private Divergence() {}

    /** Between the given conditionals and a joint's own. */
    public static Divergences ofJoint(FullConditionals given, double[] joint) {
        Divergence sum = new Divergence();
        double[] scratch = new double[joint.length];
        double[] totals = new double[joint.length];
        for (int j = 0; j < given.space().axes(); j++) {
            given.space().lineTotals(j, joint, scratch, totals);
            sum.add(given.values(j), joint, totals);
        }
        return sum.total();
    }

    /** Between two distributions over the same cells. */
    public static Divergences between(double[] given, double[] fitted) {
        double[] ones = new double[given.length];
        Arrays.fill(ones, 1);
        Divergence sum = new Divergence();
        sum.add(given, fitted, ones);
        return sum.total();
    }

    /** Each cell's term of G squared, for a joint small enough to draw; otherwise none. */
    public static List<Discrepancy.Terms> terms(FullConditionals given, double[] joint) {
        List<Discrepancy.Terms> terms = new ArrayList<>();
        Space space = given.space();
        double[] totals = new double[Math.min(joint.length, MOST_HEAT_MAP_CELLS)];
        for (int j = 0; j < space.axes() && joint.length <= MOST_HEAT_MAP_CELLS; j++) {
            space.lineSums(j, joint, totals);
            double[] cells = new double[joint.length];
            for (int i = 0; i < cells.length; i++) {
                int line = i / space.size(j);
                int x = space.starts(j)[line] + i % space.size(j) * space.stride(j);
                cells[i] = totals[line] > 0 ? term(given.values(j)[x], joint[x] / totals[line]) : 0;
            }
            List<Variable> others = new ArrayList<>(given.network().model().variables());
            terms.add(new Discrepancy.Terms(others.remove(j), others, cells));
        }
        return terms;
    }

    private static double term(double given, double fitted) {
        return given == 0 ? 0 : 2 * given * Math.log(given / fitted);
    }

    private void add(double[] given, double[] masses, double[] totals) {
        for (int x = 0; x < given.length; x++) {
            if (totals[x] > 0) {
                add(given[x], masses[x] / totals[x]);
            }
        }
    }

    private void add(double given, double fitted) {
        double miss = fitted - given;
        if (miss != 0) {
            double root = Math.sqrt(fitted) - Math.sqrt(given);
            // The misses sum to zero; adding them makes each term non-negative, so that nothing cancels.
            g2 += Math.max(0, term(given, fitted) + 2 * miss);
            n2 += miss * miss / given;
            f2 += 4 * root * root;
        }
    }

    private Divergences total() {
        return new Divergences(g2, n2, f2);
    }
}
