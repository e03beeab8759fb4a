package dev.dnet.dependency.network;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.model.Conditional;
import dev.dnet.model.Grid;
import dev.dnet.model.Logit;
import dev.dnet.model.Table;
import dev.dnet.run.Limits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Each conditional's logarithm as a sum of small terms, up to a function of its parents alone. A table is one term. A
 * logit has one for each set of variables that its coefficients name, so it is never expanded.
 */
public final class LogConditionals {
    private static final int MOST_EXPANDED_CELLS = 1 << 20;

    private final List<List<Potential>> terms = new ArrayList<>();

    public LogConditionals(Network network) {
        for (int j = 0; j < network.size(); j++) {
            terms.add(termsOf(network, j));
        }
    }

    /** The terms of a network whose conditionals are all positive and can all be written this way. */
    public static LogConditionals of(Network network, String method) {
        Zeros.refuse(network, method);
        for (Conditional conditional : network.conditionals()) {
            if (!fits(conditional)) {
                throw new DnetException(
                        DnetException.Reason.OVER_BUDGET,
                        Finding.error(
                                        "too-large",
                                        method + " needs " + conditional.label() + " as a table, which would have "
                                                + Words.count(Grid.count(conditional.family())) + " cells",
                                        "Use pgs, or make it a logit or a logistic fit.")
                                .linking(new Place.Head(conditional.child().name()), "this conditional"));
            }
        }
        return network.memo().get(LogConditionals.class, () -> new LogConditionals(network));
    }

    /** Whether a conditional's terms are small enough to hold. */
    public static boolean fits(Conditional conditional) {
        return conditional instanceof Logit
                || conditional instanceof Table
                || Grid.count(conditional.family()) <= MOST_EXPANDED_CELLS;
    }

    /** Variable j's terms; none if its conditional does not fit. */
    public List<Potential> terms(int j) {
        return terms.get(j);
    }

    private static List<Potential> termsOf(Network network, int j) {
        Conditional conditional = network.conditional(j);
        if (conditional instanceof Logit logit) {
            return termsOf(network, j, logit);
        }
        return fits(conditional)
                ? List.of(new Potential(network.family(j), Vectors.log(conditional.cells())))
                : List.of();
    }

    private static List<Potential> termsOf(Network network, int j, Logit logit) {
        Map<List<Integer>, Potential> byScope = new LinkedHashMap<>();
        for (Logit.Term term : logit.terms()) {
            Map<Integer, Integer> states = new TreeMap<>();
            boolean possible = true;
            for (Logit.Indicator indicator : term.indicators()) {
                Integer before = states.put(network.model().indexOf(indicator.variable()), indicator.state());
                possible &= before == null || before == indicator.state();
            }
            if (!possible) {
                continue;
            }
            Potential potential = byScope.computeIfAbsent(List.copyOf(states.keySet()), named -> {
                int[] scope = IntStream.concat(named.stream().mapToInt(Integer::intValue), IntStream.of(j))
                        .toArray();
                return new Potential(
                        scope,
                        new double
                                [Limits.require(
                                        network.cellsOf(scope),
                                        Limits.TABLE_CELLS,
                                        "an interaction in " + logit.label(),
                                        "Multiply fewer indicators.")]);
            });
            int row = 0;
            for (Map.Entry<Integer, Integer> state : states.entrySet()) {
                row = row * network.sizes()[state.getKey()] + state.getValue();
            }
            potential.logs()[row * network.sizes()[j] + term.state()] += term.coefficient();
        }
        return List.copyOf(byScope.values());
    }
}
