package dev.dnet.bayes.engine;

import dev.dnet.factor.Beliefs;
import dev.dnet.factor.Factor;
import dev.dnet.factor.Sums;
import dev.dnet.query.Evidence;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Every variable's distribution. One forward and one reverse pass over the whole network do the work of a junction
 * tree; where the descendants of the evidence make that wide, each sink gets a pass over its own ancestors instead.
 */
public final class Marginals {
    /** Planning and slicing cost about as much as this many multiplications for each node. */
    private static final double NODE_OVERHEAD = 400;

    private static final double WORTH_THREADS = 200_000;

    private final Network network;
    private final Conditions conditions;
    private final Budget budget;
    private final double[][] marginals;

    /** Barren nodes with at most one free parent, children first. A single product with that parent gives each. */
    private final int[] trailing;

    private int trailingCount;

    private Marginals(Network network, List<Evidence> evidence, Budget budget) {
        this.network = network;
        this.budget = budget;
        conditions = new Conditions(network, evidence);
        marginals = new double[network.states().length][];
        trailing = new int[marginals.length];
    }

    /** The distribution of each of the model's variables, in its order. */
    public static List<double[]> of(Network network, List<Evidence> evidence, Budget budget) {
        return new Marginals(network, evidence, budget).compute();
    }

    private List<double[]> compute() {
        int[] sinks = sinks();
        Product whole = over(sinks);
        List<Product> parts = sinks.length > 1 ? cheaperParts(sinks, cost(whole)) : List.of();
        if (parts.isEmpty()) {
            store(whole, beliefs(whole));
        } else {
            runAll(parts);
        }
        for (int i = trailingCount - 1; i >= 0; i--) {
            propagate(trailing[i]);
        }
        return Arrays.asList(marginals).subList(0, network.model().variables().size());
    }

    /** Peels off the trailing nodes, and returns the barren ones that are then left without children. */
    private int[] sinks() {
        Ancestry above = new Ancestry(conditions);
        int[][] scopes = new int[marginals.length][];
        int[] uses = new int[marginals.length];
        for (int variable = 0; variable < scopes.length; variable++) {
            if (!above.contains(variable)) {
                scopes[variable] = conditions.scope(variable);
                count(scopes[variable], uses);
            }
        }
        int[] sinks = new int[scopes.length];
        int found = 0;
        for (int variable = 0; variable < scopes.length; variable++) {
            // A barren node's own scope names it once.
            int node = variable;
            while (scopes[node] != null && uses[node] == 1 && scopes[node].length <= 2) {
                trailing[trailingCount++] = node;
                uses[node] = 0;
                if (scopes[node].length == 2) {
                    node = scopes[node][0];
                    uses[node]--;
                }
            }
        }
        for (int variable = 0; variable < scopes.length; variable++) {
            if (scopes[variable] != null && uses[variable] == 1) {
                sinks[found++] = variable;
            }
        }
        return Arrays.copyOf(sinks, found);
    }

    private static void count(int[] scope, int[] uses) {
        for (int variable : scope) {
            uses[variable]++;
        }
    }

    private Product over(int... targets) {
        return new Product(conditions, new Ancestry(conditions, targets).nodes(), 3);
    }

    private static double cost(Product product) {
        return product.plan().work() + NODE_OVERHEAD * product.nodes().length;
    }

    /** One product for each sink, or none if together they would cost more than the limit. */
    private List<Product> cheaperParts(int[] sinks, double limit) {
        if (limit < NODE_OVERHEAD * marginals.length * Math.sqrt(sinks.length)) {
            return List.of();
        }
        List<Product> parts = new ArrayList<>();
        double total = 0;
        for (int sink : sinks) {
            budget.check();
            Product part = over(sink);
            parts.add(part);
            total += cost(part);
            if (total > limit) {
                return List.of();
            }
        }
        return parts;
    }

    private void runAll(List<Product> parts) {
        Beliefs[] beliefs = new Beliefs[parts.size()];
        double largest =
                parts.stream().mapToDouble(part -> part.plan().bytes()).max().orElse(0);
        double work = parts.stream().mapToDouble(Marginals::cost).sum();
        if (work > WORTH_THREADS && 2 * largest * budget.threads() < budget.memory()) {
            budget.parallel(beliefs.length, i -> beliefs[i] = beliefs(parts.get(i)));
        } else {
            Arrays.setAll(beliefs, i -> beliefs(parts.get(i)));
        }
        for (int i = 0; i < beliefs.length; i++) {
            store(parts.get(i), beliefs[i]);
        }
    }

    private Beliefs beliefs(Product product) {
        Sums sums = product.sum(budget);
        if (sums.result().isZero()) {
            throw Conflict.in(conditions, budget);
        }
        return sums.beliefs();
    }

    private void store(Product product, Beliefs beliefs) {
        for (int variable : product.nodes()) {
            if (marginals[variable] == null && conditions.isFree(variable)) {
                marginals[variable] = beliefs.ofVariable(variable);
            } else if (marginals[variable] == null) {
                marginals[variable] = new double[network.states()[variable]];
                marginals[variable][conditions.fixed()[variable]] = 1;
            }
        }
    }

    private void propagate(int variable) {
        Factor table = network.node(variable).factor(conditions);
        int[] scope = table.variables();
        marginals[variable] = scope.length == 1 ? table.normalised() : table.mixRows(marginals[scope[0]]);
    }
}
