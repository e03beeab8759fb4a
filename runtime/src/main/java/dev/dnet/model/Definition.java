package dev.dnet.model;

import dev.dnet.run.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** What a model says about one variable given its parents. */
public sealed interface Definition permits Conditional, Dirichlet, Learned, Regression, Observed {
    Variable child();

    List<Variable> parents();

    /** The parents, then the child: the axes of its table. */
    default List<Variable> family() {
        List<Variable> family = new ArrayList<>(parents());
        family.add(child());
        return family;
    }

    /** The number of cells in its table, refused if that is past the limit. */
    default int tableSize() {
        double cells = Grid.count(parents()) * child().size();
        return cells <= Limits.TABLE_CELLS
                ? (int) cells
                : Limits.require(
                        cells,
                        Limits.TABLE_CELLS,
                        "the table of " + label(),
                        "Give it fewer parents, or keep it as a logit or a fit.");
    }

    /** "p(X | Y, Z)", cut short when there are many parents. */
    default String label() {
        return label(child(), parents());
    }

    static String label(Variable child, List<Variable> parents) {
        var given = new StringJoiner(", ");
        for (int i = 0; i < (parents.size() > 5 ? 3 : parents.size()); i++) {
            given.add(parents.get(i).toString());
        }
        return "p(" + child + (parents.isEmpty() ? "" : " | " + given) + (parents.size() > 5 ? ", ..." : "") + ")";
    }
}
