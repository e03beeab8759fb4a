package dev.dnet.bayes.posterior;

import dev.dnet.bayes.engine.Network;
import dev.dnet.bayes.engine.Response;
import dev.dnet.estimate.Family;
import dev.dnet.estimate.ThinRows;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.model.CaseTable;
import dev.dnet.model.Conditional;
import dev.dnet.model.Variable;
import dev.dnet.query.Evidence;
import dev.dnet.query.Intervention;
import dev.dnet.query.Probability;
import dev.dnet.run.Budget;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The thin-data warning for what has no table rows: observed roots, when few cases match the evidence on them, and
 * fits, when few cases have the state at which a parent is held.
 */
public final class SparseCases {
    private static final int MOST_NAMED = 3;

    private final Network network;
    private final Budget budget;
    private final Set<String> sentences = new LinkedHashSet<>();

    public SparseCases(Network network, Budget budget) {
        this.network = network;
        this.budget = budget;
    }

    /** Takes note of a probability that was answered by a response. */
    public void consider(Response response, Supplier<Probability> probability) {
        for (int owner : response.joint().owners()) {
            if (!network.group(owner).isEmpty()) {
                considerRoots(network.group(owner), probability.get());
            } else if (!network.isHidden(owner) && network.family(owner) instanceof Family.Fitted fitted) {
                probability.get().evidence().forEach(item -> considerFit(fitted.mean(), item));
            }
        }
    }

    private void considerRoots(List<Variable> roots, Probability probability) {
        Set<Variable> forced = probability.evidence().stream()
                .filter(Intervention.class::isInstance)
                .map(Evidence::variable)
                .collect(Collectors.toSet());
        Predicate<Evidence> seen = item -> roots.contains(item.variable()) && !forced.contains(item.variable());
        List<Evidence> given = probability.evidence().stream().filter(seen).toList();
        List<Evidence> asked = Stream.<Evidence>concat(
                        probability.events().stream().filter(seen), given.stream())
                .toList();
        double cases = matching(roots, given);
        if (cases > 0 && matching(roots, asked) == 0) {
            sentences.add("No cases have " + Probability.list(asked)
                    + ", and observed roots give what was never seen probability 0.");
        }
        if (cases > 0 && ThinRows.areFew(cases)) {
            sentences.add("The observed roots rest on " + Words.count(cases, "case")
                    + (given.isEmpty() ? "." : " with " + Probability.list(given) + "."));
        }
    }

    private double matching(List<Variable> roots, List<Evidence> evidence) {
        CaseTable rows = ((Family.Empirical) network.family(network.model().indexOf(roots.get(0)))).rows();
        double[] weights =
                IntStream.range(0, rows.size()).mapToDouble(rows::weight).toArray();
        for (Evidence item : evidence) {
            int column = roots.indexOf(item.variable());
            double[] allowed = item.weights();
            Arrays.setAll(weights, row -> allowed[rows.state(row, column)] > 0 ? weights[row] : 0);
        }
        return Arrays.stream(weights).sum();
    }

    private void considerFit(Conditional fit, Evidence item) {
        if (fit.parents().contains(item.variable())) {
            double[] counts = network.model()
                    .data()
                    .counts(List.of(List.of(item.variable(), fit.child())), budget)
                    .get(0)
                    .cells();
            double[] allowed = item.weights();
            double cases = IntStream.range(0, counts.length)
                    .mapToDouble(cell -> allowed[cell / fit.child().size()] > 0 ? counts[cell] : 0)
                    .sum();
            if (ThinRows.areFew(cases)) {
                Object state = item instanceof Intervention set ? set.variable().is(set.state()) : item;
                sentences.add(
                        "The fit of " + fit.child() + " has " + Words.count(cases, "case") + " with " + state + ".");
            }
        }
    }

    /** The warning, if any probability deserved one. */
    public List<Finding> findings() {
        return sentences.isEmpty()
                ? List.of()
                : List.of(Finding.warning(
                                "thin-data",
                                "this answer rests on fewer than " + ThinRows.FEW_CASES + " cases",
                                "With so few, even the interval is rough. Condition on less, or merge states.")
                        .because(sentences.stream().limit(MOST_NAMED).collect(Collectors.joining(" "))));
    }
}
