package dev.dnet.model;

import java.util.List;

/** A table learned from the model's prior and data. */
public record Learned(Variable child, List<Variable> parents) implements Definition {
    public Learned {
        parents = List.copyOf(parents);
    }
}
