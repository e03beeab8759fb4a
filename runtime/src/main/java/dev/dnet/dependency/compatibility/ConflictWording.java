package dev.dnet.dependency.compatibility;

import dev.dnet.answer.Result;
import dev.dnet.dependency.network.Network;
import dev.dnet.dependency.network.Space;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.model.Definition;
import dev.dnet.model.Dirichlet;
import dev.dnet.model.Grid;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says what is wrong between conditionals in a statistician's words, and on which cells. */
final class ConflictWording {
    private static final String RECONCILE =
            "Change one of them, or keep both and let a method such as ce reconcile them.";
    private static final int MOST_SHOWN = 8;

    private final Network network;
    private final IntPredicate learned;

    /** Here {@code learned} tells which variables' conditionals came from the data. */
    ConflictWording(Network network, IntPredicate learned) {
        this.network = network;
        this.learned = learned;
    }

    /** Otherwise it is a note. */
    boolean isWarning(Disagreement found) {
        return found.isBeyondRounding() && !(learned.test(found.first()) && learned.test(found.second()));
    }

    Result.Conflict conflict(Disagreement found) {
        Disagreement seen = depends(found.first(), found.second()) ? found : found.swapped();
        int here = seen.first();
        int there = seen.second();
        boolean oneSided = !depends(there, here);
        int digits = 3;
        while (digits < 12 && ratio(seen.firstRatio(), digits).equals(ratio(seen.secondRatio(), digits))) {
            digits++;
        }
        String detail = "The odds ratio between " + contrast(here, seen.states()[0], seen.states()[1]) + " and "
                + contrast(there, seen.states()[2], seen.states()[3])
                + context(seen.context(), v -> !oneSided || depends(here, v)) + " is "
                + ratio(seen.firstRatio(), digits) + " here, but " + ratio(seen.secondRatio(), digits) + " in "
                + label(there) + ".";
        String headline = "no joint distribution has both " + label(here) + " and " + label(there);
        Finding finding = !oneSided
                ? Finding.warning("incompatible-interaction", headline, RECONCILE)
                        .because(detail)
                : Finding.warning(
                                "one-sided-dependence",
                                headline,
                                "Give both the dependence or neither, or let a method such as ce reconcile them.")
                        .because(oneSided(here, there) + " " + detail);
        if (!seen.isBeyondRounding()) {
            finding = Finding.info(
                            "rounding-conflict",
                            label(here) + " and " + label(there) + " differ, but by no more than rounding explains",
                            "")
                    .because(detail);
        } else if (!isWarning(seen)) {
            finding = Finding.info(
                            finding.code(),
                            headline,
                            "Separate fits nearly always differ. To test whether this is more than noise, ask: query compatibility using bootstrap")
                    .because(finding.detail());
        }
        finding = finding.at(cells(seen))
                .linking(
                        cells(seen.swapped()).get(0),
                        label(there) + " has the odds ratio " + ratio(seen.secondRatio(), digits));
        return new Result.Conflict(
                List.of(network.variable(found.first()), network.variable(found.second())), found.gap(), finding);
    }

    Result.Conflict conflict(Support.Witness witness, Space space, boolean weak) {
        String headline = weak
                ? "these conditionals fit a joint distribution only if some cases that they allow never happen"
                : "no joint distribution has all of these conditionals";
        String code = weak ? "weakly-compatible" : "incompatible-zeros";
        List<Variable> all = network.model().variables();
        if (witness instanceof Support.Leak leak) {
            int[] states = Grid.states(all, leak.cell());
            Finding finding = Finding.warning(
                            code, headline, "Give the conditionals the same zeros, or let optimal reconcile them.")
                    .because("The case " + Grid.describe(all, states) + " is impossible here, but possible in "
                            + label(leak.variable()) + ".")
                    .at(cell(leak.denier(), states))
                    .linking(cell(leak.variable(), states), label(leak.variable()) + " allows it");
            return new Result.Conflict(
                    network.variablesOf(IntStream.of(leak.variable(), leak.denier())
                            .sorted()
                            .toArray()),
                    Double.POSITIVE_INFINITY,
                    finding);
        }
        Support.Cycle cycle = (Support.Cycle) witness;
        int[] moving = IntStream.range(0, all.size())
                .filter(j -> cycle.cells().stream()
                                .map(x -> space.state(x, j))
                                .distinct()
                                .count()
                        > 1)
                .toArray();
        List<Variable> moved = network.variablesOf(moving);
        String route = cycle.cells().stream()
                .limit(2 * MOST_SHOWN)
                .map(x -> "("
                        + Grid.describe(
                                moved,
                                Arrays.stream(moving)
                                        .map(j -> space.state(x, j))
                                        .toArray()) + ")")
                .collect(Collectors.joining(" -> "));
        Finding finding = Finding.warning(code, headline, "Change a cell on this cycle, or let optimal reconcile them.")
                .because("Going round " + route + (cycle.cells().size() > 2 * MOST_SHOWN ? " -> ..." : "")
                        + " and back, the ratios of their probabilities multiply to " + ratio(cycle.logProduct(), 5)
                        + ". In a joint they would multiply to 1.")
                .at(cycle.cells().stream()
                        .map(x -> cell(moving[0], Grid.states(all, x)))
                        .distinct()
                        .toList())
                .linking(
                        cell(moving[1], Grid.states(all, cycle.cells().get(0))),
                        label(moving[1]) + " is on the cycle too");
        return new Result.Conflict(moved, Math.abs(cycle.logProduct()), finding);
    }

    /** For conditionals that have no positive cell in common. */
    Result.Conflict noSupport() {
        Finding finding = Finding.warning(
                        "incompatible-zeros",
                        "no joint distribution has all of these conditionals",
                        "Give the conditionals the same zeros, or let optimal reconcile them.")
                .because("Every case is impossible under at least one of them.")
                .at(new Place.Head(network.variable(0).name()));
        return new Result.Conflict(network.model().variables(), Double.POSITIVE_INFINITY, finding);
    }

    private String oneSided(int here, int there) {
        Variable child = network.variable(here);
        Variable parent = network.variable(there);
        boolean selected = network.model().definitions().get(there).parents().contains(child);
        return selected
                ? "Selection kept " + parent + " for " + child + ", but dropped " + child + " for " + parent
                        + "; in a joint, dependence goes both ways."
                : child + " depends on " + parent + ", but " + parent + " does not depend on " + child
                        + "; in a joint, dependence goes both ways.";
    }

    private boolean depends(int child, int parent) {
        return Arrays.stream(network.parents(child)).anyMatch(v -> v == parent);
    }

    private String label(int variable) {
        return network.model().definitions().get(variable).label();
    }

    private String contrast(int j, int state, int against) {
        Variable variable = network.variable(j);
        return variable.is(state)
                + (variable.size() > 2
                        ? " (against " + Words.name(variable.states().get(against)) + ")"
                        : "");
    }

    private String context(Map<Integer, Integer> context, IntPredicate matters) {
        List<String> parts = context.entrySet().stream()
                .filter(entry -> matters.test(entry.getKey()))
                .map(entry -> network.variable(entry.getKey()).is(entry.getValue()))
                .toList();
        return parts.isEmpty() ? "" : ", when " + Words.and(parts) + ",";
    }

    private static String ratio(double log, int digits) {
        return Words.number(Math.exp(log), digits);
    }

    private List<Place> cells(Disagreement seen) {
        if (!isWritten(seen.first())) {
            return List.of(new Place.Head(network.variable(seen.first()).name()));
        }
        int[] states = new int[network.size()];
        seen.context().forEach((variable, state) -> states[variable] = state);
        Set<Place> cells = new LinkedHashSet<>();
        for (int corner = 0; corner < 4; corner++) {
            states[seen.first()] = seen.states()[corner % 2];
            states[seen.second()] = seen.states()[2 + corner / 2];
            cells.add(cell(seen.first(), states));
        }
        return List.copyOf(cells);
    }

    private Place cell(int j, int[] states) {
        String name = network.variable(j).name();
        return isWritten(j) ? new Place.Cell(name, network.row(j, states), states[j]) : new Place.Head(name);
    }

    private boolean isWritten(int j) {
        Definition definition = network.model().definitions().get(j);
        return definition instanceof Table || definition instanceof Dirichlet;
    }
}
