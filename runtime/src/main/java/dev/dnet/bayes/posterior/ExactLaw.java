package dev.dnet.bayes.posterior;

import dev.dnet.answer.Quantity;
import dev.dnet.bayes.engine.Conditions;
import dev.dnet.bayes.engine.Network;
import dev.dnet.bayes.engine.TableNode;
import dev.dnet.factor.Scopes;
import dev.dnet.law.Laws;
import dev.dnet.query.Event;
import dev.dnet.query.Probability;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Proves that a probability has a Beta law or a finite mixture of them, after Hooper (2008), "Exact distribution theory
 * for belief net responses". Starting from a root of the pruned network, it multiplies in one table after another for
 * as long as the product stays Dirichlet, which is what reversing a covered arc does to weights that meet the BDe
 * constraints. Each step checks the weights themselves, so nothing is claimed on the strength of the graph alone.
 */
public final class ExactLaw {
    private final Network network;
    private final Probability probability;
    private final Conditions conditions;
    private final int[] targets;
    private final Set<Integer> remaining = new LinkedHashSet<>();
    private final Map<Integer, List<Integer>> children = new HashMap<>();
    private GammaTable table;
    private int uncertainTables;
    private int observedChildren;

    private ExactLaw(Network network, Probability probability) {
        this.network = network;
        this.probability = probability;
        targets = probability.events().stream()
                .mapToInt(event -> network.model().indexOf(event.variable()))
                .distinct()
                .toArray();
        conditions = new Conditions(network, probability.evidence(), targets);
        table = GammaTable.empty(network.states());
    }

    /** The probability's number with its exact law, if one is proved. A constant has a value and no uncertainty. */
    public static Optional<Quantity> of(Network network, Probability probability, double value, double level) {
        return network.completions().hasMissingCells()
                ? Optional.empty()
                : new ExactLaw(network, probability).prove(value, level);
    }

    private Optional<Quantity> prove(double value, double level) {
        for (int variable : conditions.bearingOn(targets)) {
            double[] weights = conditions.weights(variable);
            if (conditions.isForced(variable)
                    || !(network.node(variable) instanceof TableNode node)
                    || (weights != null && Arrays.stream(weights).anyMatch(w -> w != 0 && w != 1))) {
                return Optional.empty();
            }
            remaining.add(variable);
            for (int parent : node.scope(conditions)) {
                children.computeIfAbsent(parent, key -> new ArrayList<>()).add(variable);
            }
        }
        while (absorbOne()) {
            table = table.summedTo(
                    Arrays.stream(table.scope()).filter(this::isStillNeeded).toArray());
        }
        if (remaining.isEmpty()) {
            return Optional.of(beta(value, level));
        }
        int last = remaining.iterator().next();
        if (remaining.size() > 1 || Scopes.contains(targets, last)) {
            return Optional.empty();
        }
        String reason =
                "Exact: each weight above " + network.model().variables().get(last)
                        + " exceeds the total of the row that it selects by a whole number, which gives a finite mixture of"
                        + " Betas (Hooper 2008, Example 2).";
        return GammaMixture.of(table, holds(), (TableNode) network.node(last), last, conditions)
                .map(mixture -> Quantity.of(value).with(Laws.ofMixture(mixture, level, reason)));
    }

    private boolean isStillNeeded(int variable) {
        return Scopes.contains(targets, variable)
                || children.getOrDefault(variable, List.of()).stream().anyMatch(remaining::contains);
    }

    private boolean absorbOne() {
        // Children come first; after them only a root can follow, and only onto a constant or if it is certain.
        Stream<Integer> near = Arrays.stream(table.scope())
                .boxed()
                .flatMap(variable -> children.getOrDefault(variable, List.of()).stream())
                .filter(remaining::contains);
        for (Iterable<Integer> candidates : List.of(near.toList(), remaining)) {
            for (int variable : candidates) {
                TableNode node = (TableNode) network.node(variable);
                GammaTable product = table.times(node, variable, conditions);
                if (product != null) {
                    table = product;
                    remaining.remove(variable);
                    uncertainTables += node.isUncertain() ? 1 : 0;
                    observedChildren += conditions.isFree(variable) ? 0 : 1;
                    return true;
                }
            }
        }
        return false;
    }

    /** For each cell of the table, whether all the events hold there. */
    private boolean[] holds() {
        boolean[] holds = new boolean[table.shapes().length];
        Arrays.fill(holds, true);
        for (Event event : probability.events()) {
            int[] variable = {network.model().indexOf(event.variable())};
            int[] states = Scopes.projection(network.states(), table.scope(), variable);
            double[] allowed = event.weights();
            for (int cell = 0; cell < holds.length; cell++) {
                holds[cell] &= allowed[states[cell]] > 0;
            }
        }
        return holds;
    }

    private Quantity beta(double value, double level) {
        boolean[] holds = holds();
        double a = 0;
        double b = 0;
        for (int cell = 0; cell < holds.length; cell++) {
            a += holds[cell] ? table.shapes()[cell] : 0;
            b += holds[cell] ? 0 : table.shapes()[cell];
        }
        return a == 0 || b == 0
                ? Quantity.of(value)
                : Quantity.of(value).with(Laws.ofBeta(a, b, level, true, betaReason()));
    }

    private String betaReason() {
        if (uncertainTables == 1) {
            return "Exact: this is a cell, or a sum of cells, of one Dirichlet row.";
        } else if (observedChildren > 1) {
            return "Exact: at the observed states, each child's row totals equal the weights that it inherits, so the"
                    + " joint stays Dirichlet (Hooper 2008, Theorem 1 and Example 3).";
        }
        return "Exact: the weights meet the BDe constraints along the arcs involved, so this is a parameter, or a ratio"
                + " of sums of Dirichlet cells, in an equivalent network (Hooper 2008, Theorem 1).";
    }
}
