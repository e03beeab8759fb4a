package dev.dnet.bayes.posterior;

import dev.dnet.bayes.engine.Network;
import dev.dnet.estimate.Family;
import dev.dnet.factor.Scopes;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.model.Dirichlet;
import dev.dnet.model.Grid;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells a user where written Dirichlet weights lose an exact law. An arc can be reversed when one parent's family holds
 * all of the child's parents; its weights, summed to those parents, must then equal the child's row totals.
 */
public final class Constraints {
    /** Imported weights may break the constraints everywhere, and a few notes make the point. */
    private static final int MOST_REPORTED = 5;

    /** Sums this close differ only by the rounding of a file's numbers, which no one can be asked to mend. */
    private static final double ROUNDING = 1e-5;

    private final Model model;
    private final Network network;

    private Constraints(Network network) {
        this.network = network;
        model = network.model();
    }

    public static List<Finding> check(Network network) {
        var constraints = new Constraints(network);
        return IntStream.range(0, network.model().variables().size())
                .mapToObj(constraints::checkChild)
                .flatMap(Optional::stream)
                .limit(MOST_REPORTED)
                .toList();
    }

    private Optional<Finding> checkChild(int child) {
        if (!(network.family(child) instanceof Family.Posterior own)) {
            return Optional.empty();
        }
        for (Variable parent : own.mean().parents()) {
            int index = model.indexOf(parent);
            if (network.family(index) instanceof Family.Posterior above
                    && (isWritten(child) || isWritten(index))
                    && above.mean().family().containsAll(own.mean().parents())) {
                return Stream.concat(
                                own.mean().parents().stream().map(one -> compare(own, above, List.of(one), true)),
                                Stream.of(compare(own, above, own.mean().parents(), false)))
                        .flatMap(Optional::stream)
                        .findFirst();
            }
        }
        return Optional.empty();
    }

    private boolean isWritten(int variable) {
        return model.definitions().get(variable) instanceof Dirichlet;
    }

    private Optional<Finding> compare(
            Family.Posterior own, Family.Posterior above, List<Variable> onto, boolean natural) {
        if (natural && !onto.contains(above.mean().child())) {
            return Optional.empty();
        }
        double[] below = sums(own, onto);
        double[] inherited = sums(above, onto);
        String child = own.mean().child().name();
        return IntStream.range(0, below.length)
                .filter(cell ->
                        inherited[cell] > 0 && Math.abs(below[cell] - inherited[cell]) > ROUNDING * inherited[cell])
                .mapToObj(cell -> Finding.info(
                                natural ? "not-natural-child" : "not-bde",
                                "the weights for " + Grid.describe(onto, cell) + " sum to "
                                        + Words.number(below[cell], 12) + " in "
                                        + own.mean().label() + ", but to "
                                        + Words.number(inherited[cell], 12) + " in "
                                        + above.mean().label(),
                                "Make the sums equal, or write tables with prior bde(n), which always does.")
                        .because("That breaks the " + (natural ? "natural-child and BDe" : "BDe")
                                + " constraints, so a query that reverses the arc "
                                + above.mean().child() + " -> "
                                + own.mean().child() + " or sums over it has, in general, no exact Beta law.")
                        .at(
                                natural && own.mean().parents().size() > 1
                                        ? new Place.Head(child)
                                        : new Place.Row(child, cell))
                        .linking(new Place.Head(above.mean().child().name()), "the other sum"))
                .findFirst();
    }

    private double[] sums(Family.Posterior family, List<Variable> onto) {
        return Scopes.summed(
                network.states(), model.indicesOf(family.mean().family()), family.prior(), model.indicesOf(onto));
    }
}
