package dev.dnet.model;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import java.util.Locale;

/**
 * Dirichlet weights for conditionals that give none of their own.
 *
 * @param size the equivalent sample size; k2 has none
 */
public record Prior(Kind kind, double size) {
    /** One a cell. */
    public static final Prior K2 = new Prior(Kind.K2, 1);

    /** How the weights are spread. */
    public enum Kind {
        K2,
        /** The size, spread evenly over a table's cells. */
        BDEU,
        /** The size times each cell's probability under the written tables. */
        BDE
    }

    public Prior {
        if (!(size > 0) || Double.isInfinite(size)) {
            throw new DnetException(Finding.error(
                            "bad-prior",
                            "a prior's sample size must be positive, not " + Words.number(size),
                            "Give the number of cases that the prior is worth.")
                    .at(Place.Statement.PRIOR));
        }
    }

    public static Prior bdeu(double size) {
        return new Prior(Kind.BDEU, size);
    }

    public static Prior bde(double size) {
        return new Prior(Kind.BDE, size);
    }

    /** As the language writes it. */
    @Override
    public String toString() {
        return kind == Kind.K2 ? "k2" : kind.name().toLowerCase(Locale.ROOT) + "(" + Words.number(size, 12) + ")";
    }
}
