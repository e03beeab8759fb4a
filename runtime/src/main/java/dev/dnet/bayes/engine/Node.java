package dev.dnet.bayes.engine;

import dev.dnet.factor.Factor;

/** One variable's conditional as the engine sees it. Variables are indices, and evidence is sliced out. */
public sealed interface Node permits TableNode, FormulaNode {
    /** The variables of its factor that the conditions leave free. */
    int[] scope(Conditions conditions);

    /** Its factor over {@link #scope}. */
    Factor factor(Conditions conditions);

    /** Whether some cell may be zero, so that evidence could be impossible. */
    boolean mayHaveZeros();

    /** Whether its numbers have a posterior. */
    boolean isUncertain();
}
