package dev.dnet.fit;

import dev.dnet.model.Conditional;
import dev.dnet.model.Regression;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** One kind of regression over a design: its log-likelihood, and what its parameters mean. */
sealed interface Likelihood permits Multinomial, ProportionalOdds {
    /** With two states, the two kinds are one model. */
    static Likelihood of(Design design) {
        return design.regression.link() == Regression.Link.ORDINAL && design.outcomeCounts.length > 2
                ? new ProportionalOdds(design)
                : new Multinomial(design);
    }

    Design design();

    int parameters();

    /** The design's column that a parameter multiplies; 0 for an intercept or a threshold. */
    int column(int parameter);

    /** The fit with no predictors. */
    double[] start();

    /** Parameters that mean nothing in this kind, and stay zero. */
    BitSet unused();

    /** Returns the log-likelihood, and adds its gradient and, if wanted, the lower triangle of the information. */
    double evaluate(double[] parameters, double[] weights, double[] gradient, double @Nullable [][] information);

    /** A parent that the counts alone show to separate the outcomes, if any. */
    OptionalInt plainSeparation(BitSet parents);

    /** Here {@code unseen} gives each effect of a parent's state that never occurs. */
    Conditional conditional(double[] parameters, BitSet parents, DoubleSupplier unseen);

    /** The child's state, or pair of states, that a parameter is about. */
    String state(int parameter);

    /** The odds that a parameter is about, in words. */
    String odds(int parameter);
}
