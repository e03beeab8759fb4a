package dev.dnet.model;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a variable among a conditional's parents. */
final class ParentPositions {
    private final Variable child;
    private final Map<Variable, Integer> positions = new HashMap<>();

    ParentPositions(Variable child, List<Variable> parents) {
        this.child = child;
        for (int i = 0; i < parents.size(); i++) {
            positions.put(parents.get(i), i);
        }
    }

    int of(Variable variable) {
        Integer position = positions.get(variable);
        if (position == null) {
            throw new DnetException(Finding.error(
                            "not-a-parent",
                            variable + " is not a parent of " + child,
                            "List it after the bar, or remove it here.")
                    .at(new Place.Head(child.name())));
        }
        return position;
    }
}
