package dev.dnet.query;

import dev.dnet.model.Variable;
import java.util.Objects;

/** Sets a variable of a Bayesian network by force, cutting it from its parents. */
public record Intervention(Variable variable, int state) implements Evidence {
    public Intervention {
        Objects.checkIndex(state, variable.size());
    }

    public static Intervention of(Variable variable, String state) {
        return new Intervention(variable, variable.indexOf(state));
    }

    @Override
    public double[] weights() {
        return Event.at(variable, state).weights();
    }

    @Override
    public String toString() {
        return "do(" + variable.is(state) + ")";
    }
}
