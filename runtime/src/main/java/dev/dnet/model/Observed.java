package dev.dnet.model;

import java.util.List;

/** One of a group of roots in a Bayesian network, whose joint is that of the data's rows. */
public record Observed(Variable child, List<Variable> group) implements Definition {
    public Observed {
        group = List.copyOf(group);
    }

    @Override
    public List<Variable> parents() {
        return List.of();
    }
}
