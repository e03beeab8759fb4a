package dev.dnet.model;

import java.util.List;
import java.util.Optional;

/**
 * A main-effects regression, to be fitted to the model's data.
 *
 * @param keep parents that selection may not drop
 */
public record Regression(Variable child, List<Variable> parents, Link link, Selection selection, List<Variable> keep)
        implements Definition {
    /** Logistic is multinomial for more than two states; ordinal is proportional odds. */
    public enum Link {
        LOGISTIC,
        ORDINAL
    }

    /** The criterion of backward selection. */
    public enum Selection {
        NONE,
        AIC,
        BIC
    }

    public Regression {
        parents = List.copyOf(parents);
        keep = List.copyOf(keep);
        keep.forEach(new ParentPositions(child, parents)::of);
    }

    /** What to say of an interval that rests on these definitions, if any of them selects its parents. */
    public static Optional<String> selectionNote(List<Definition> definitions) {
        return definitions.stream().anyMatch(Regression::selects)
                ? Optional.of("Intervals ignore the uncertainty of variable selection.")
                : Optional.empty();
    }

    /** Whether a definition is a fit that selects its parents. */
    public static boolean selects(Definition definition) {
        return definition instanceof Regression fit && fit.selection != Selection.NONE;
    }

    public static Regression logistic(Variable child, List<Variable> parents) {
        return new Regression(child, parents, Link.LOGISTIC, Selection.NONE, List.of());
    }
}
