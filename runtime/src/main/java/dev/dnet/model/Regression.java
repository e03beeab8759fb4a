package dev.dnet.model;

import java.util.List;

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

    public static Regression logistic(Variable child, List<Variable> parents) {
        return new Regression(child, parents, Link.LOGISTIC, Selection.NONE, List.of());
    }
}
