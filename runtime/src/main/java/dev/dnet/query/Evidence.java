package dev.dnet.query;

import dev.dnet.model.Variable;

/** Something after the bar of a query. */
public sealed interface Evidence permits Event, Likelihood, Intervention {
    Variable variable();

    /** What each state's probability is multiplied by. */
    double[] weights();
}
