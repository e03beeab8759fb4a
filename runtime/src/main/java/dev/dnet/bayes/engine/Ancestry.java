package dev.dnet.bayes.engine;

import dev.dnet.factor.Partition;
import java.util.Arrays;

/**
 * The nodes that bear on some targets. Barren nodes are left out, and of the rest only those are needed that the free
 * variables connect to a target; the others are d-separated, and matter only if they make the evidence impossible.
 */
final class Ancestry {
    private final Conditions conditions;
    private final int[][] scopes;
    private final int[] nodes;
    private int count;

    /** The targets, the evidence, and their ancestors. */
    Ancestry(Conditions conditions, int... targets) {
        this.conditions = conditions;
        int total = conditions.fixed().length;
        scopes = new int[total][];
        nodes = new int[total];
        addAll(targets);
        addAll(conditions.variables());
        for (int next = 0; next < count; next++) {
            addAll(scopes[nodes[next]]);
        }
    }

    private void addAll(int[] variables) {
        for (int variable : variables) {
            if (scopes[variable] == null) {
                scopes[variable] = conditions.scope(variable);
                nodes[count++] = variable;
            }
        }
    }

    int[] nodes() {
        return Arrays.copyOf(nodes, count);
    }

    boolean contains(int variable) {
        return scopes[variable] != null;
    }

    /**
     * The nodes split by whether they touch a target.
     *
     * @param doubtful those d-separated ones whose part of the network holds a zero
     */
    record Split(int[] needed, int[] doubtful) {}

    /**
     * Observed roots give no mass to a combination that the data lack, but unseen is not impossible: where the answer
     * does not depend on their joint, evidence on them is not held against the query.
     */
    Split split(int[] targets) {
        var parts = new Partition(scopes.length);
        for (int i = 0; i < count; i++) {
            parts.join(nodes[i], scopes[nodes[i]]);
        }
        boolean[] wanted = new boolean[scopes.length];
        for (int target : targets) {
            wanted[parts.root(target)] = true;
        }
        int[] needed = new int[count];
        int[] aside = new int[count];
        int neededCount = 0;
        int asideCount = 0;
        for (int i = 0; i < count; i++) {
            if (wanted[parts.root(nodes[i])]) {
                needed[neededCount++] = nodes[i];
            } else {
                aside[asideCount++] = nodes[i];
            }
        }
        return new Split(Arrays.copyOf(needed, neededCount), doubtful(parts, aside, asideCount, targets.length > 0));
    }

    private int[] doubtful(Partition parts, int[] aside, int asideCount, boolean sparesRoots) {
        boolean[] zeros = new boolean[scopes.length];
        for (int i = 0; i < asideCount; i++) {
            zeros[parts.root(aside[i])] |=
                    conditions.network().node(aside[i]).mayHaveZeros() || conditions.weights(aside[i]) != null;
        }
        int kept = 0;
        for (int i = 0; i < asideCount; i++) {
            if (zeros[parts.root(aside[i])] && !(sparesRoots && isFixedRoot(aside[i]))) {
                aside[kept++] = aside[i];
            }
        }
        return Arrays.copyOf(aside, kept);
    }

    private boolean isFixedRoot(int variable) {
        return !conditions.isFree(variable) && conditions.network().isObservedRoot(variable);
    }
}
