package dev.dnet.bayes.engine;

import dev.dnet.factor.Factor;
import dev.dnet.factor.Scopes;
import dev.dnet.query.Evidence;
import dev.dnet.query.Intervention;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A query's evidence by variable. One that is down to a single state is fixed, and sliced out of every table; any other
 * has weights, which become a factor. A forced variable also loses its own conditional.
 */
public final class Conditions {
    private final Network network;
    private final List<? extends Evidence> evidence;
    private final int[] variables;
    private final int[] fixed;
    private final boolean[] forced;
    private final double[] @Nullable [] weights;

    /** The {@code kept} variables are axes of the result, so they stay free whatever is known about them. */
    public Conditions(Network network, List<? extends Evidence> evidence, int... kept) {
        this.network = network;
        this.evidence = evidence;
        int count = network.states().length;
        variables = new int[evidence.size()];
        fixed = Scopes.unassigned(count);
        forced = new boolean[count];
        weights = new double[count][];
        for (int i = 0; i < variables.length; i++) {
            variables[i] = add(evidence.get(i));
        }
        for (int variable : variables) {
            fixIfSettled(variable, kept);
        }
    }

    private Conditions(Conditions pattern, int[] fixed) {
        network = pattern.network;
        evidence = pattern.evidence;
        variables = pattern.variables;
        forced = pattern.forced;
        weights = pattern.weights;
        this.fixed = fixed;
    }

    /** The same variables fixed at other states, so that one plan can serve many cases. */
    Conditions at(int[] otherStates) {
        return new Conditions(this, otherStates);
    }

    private int add(Evidence item) {
        int variable = network.model().indexOf(item.variable());
        double[] own = item.weights();
        double[] before = weights[variable];
        if (item instanceof Intervention) {
            forced[variable] = true;
        }
        double greatest = 0;
        for (double weight : own) {
            greatest = weight > greatest ? weight : greatest;
        }
        double[] product = new double[own.length];
        for (int state = 0; greatest > 0 && state < own.length; state++) {
            product[state] = own[state] / greatest * (before == null ? 1 : before[state]);
        }
        weights[variable] = product;
        return variable;
    }

    private void fixIfSettled(int variable, int[] kept) {
        double[] own = weights[variable];
        if (own == null || Scopes.contains(kept, variable)) {
            return;
        }
        int left = 0;
        int last = 0;
        for (int state = 0; state < own.length; state++) {
            if (own[state] > 0) {
                left++;
                last = state;
            }
        }
        // Slicing would lose any other weight, which matters when two products are compared.
        if (left == 1 && own[last] == 1) {
            fixed[variable] = last;
            weights[variable] = null;
        }
    }

    public Network network() {
        return network;
    }

    List<? extends Evidence> evidence() {
        return evidence;
    }

    /** The variables that the evidence names. */
    int[] variables() {
        return variables;
    }

    /** Each variable's state, or {@link Factor#FREE}. */
    public int[] fixed() {
        return fixed;
    }

    public boolean isFree(int variable) {
        return fixed[variable] == Factor.FREE;
    }

    public boolean isForced(int variable) {
        return forced[variable];
    }

    /** The weights of a free variable's states, at most 1, if there is evidence on it. */
    public double @Nullable [] weights(int variable) {
        return weights[variable];
    }

    /** The variables whose nodes are left for some targets, once barren and d-separated ones are pruned. */
    public int[] bearingOn(int[] targets) {
        return new Ancestry(this, targets).split(targets).needed();
    }

    /** The free variables that a variable's node brings into the product. */
    int[] scope(int variable) {
        if (forced[variable]) {
            return isFree(variable) ? new int[] {variable} : new int[0];
        }
        return network.node(variable).scope(this);
    }
}
