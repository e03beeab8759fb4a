package dev.dnet.dependency.network;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.model.Conditional;
import dev.dnet.model.Grid;
import dev.dnet.model.NoisyOr;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import java.util.Optional;

/** Finds cells that a conditional calls impossible. They change what compatibility means, and which methods work. */
public final class Zeros {
    private record First(Optional<Finding.Link> cell) {}

    private Zeros() {}

    public static boolean any(Network network) {
        return first(network).isPresent();
    }

    /** Throws if there is a zero, naming it and the methods that allow it. */
    public static void refuse(Network network, String method) {
        first(network).ifPresent(zero -> {
            throw new DnetException(Finding.error(
                            "zero-cell",
                            method + " takes logarithms, so it is undefined when " + zero.message(),
                            "Use optimal, lp or pgs, which allow zeros.")
                    .linking(zero.place(), "the zero"));
        });
    }

    private static Optional<Finding.Link> first(Network network) {
        return network.memo().get(First.class, () -> new First(search(network))).cell();
    }

    private static Optional<Finding.Link> search(Network network) {
        for (Conditional conditional : network.conditionals()) {
            Variable child = conditional.child();
            if (conditional instanceof NoisyOr or
                    && (or.leak() == 0
                            || or.leak() == 1
                            || or.causes().stream().anyMatch(cause -> cause.probability() == 1))) {
                return Optional.of(new Finding.Link(
                        new Place.Head(child.name()), "the noisy_or of " + child + " has no leak or a certain cause"));
            }
            if (conditional instanceof Table table && Vectors.min(table.cells()) == 0) {
                int cell = 0;
                while (table.cells()[cell] > 0) {
                    cell++;
                }
                int row = cell / child.size();
                String given = table.parents().isEmpty() ? "" : " | " + Grid.describe(table.parents(), row);
                return Optional.of(new Finding.Link(
                        new Place.Cell(child.name(), row, cell % child.size()),
                        "p(" + child.is(cell % child.size()) + given + ") is 0"));
            }
        }
        return Optional.empty();
    }
}
