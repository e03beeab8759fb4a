package dev.dnet.query;

import dev.dnet.finding.Words;
import dev.dnet.model.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * That a variable is in one of some states.
 *
 * @param states positions, in increasing order
 */
public record Event(Variable variable, List<Integer> states) implements Evidence {
    public Event {
        states = states.size() == 1
                ? List.copyOf(states)
                : states.stream().distinct().sorted().toList();
        for (int state : states) {
            Objects.checkIndex(state, variable.size());
        }
    }

    public static Event is(Variable variable, String state) {
        return at(variable, variable.indexOf(state));
    }

    public static Event at(Variable variable, int state) {
        return new Event(variable, List.of(state));
    }

    public static Event isNot(Variable variable, String state) {
        int excluded = variable.indexOf(state);
        return new Event(
                variable,
                IntStream.range(0, variable.size())
                        .filter(k -> k != excluded)
                        .boxed()
                        .toList());
    }

    public static Event in(Variable variable, String... states) {
        return new Event(variable, Arrays.stream(states).map(variable::indexOf).toList());
    }

    @Override
    public double[] weights() {
        double[] weights = new double[variable.size()];
        for (int state : states) {
            weights[state] = 1;
        }
        return weights;
    }

    @Override
    public String toString() {
        return states.size() == 1
                ? variable.is(states.get(0))
                : states.stream()
                        .map(k -> Words.name(variable.states().get(k)))
                        .collect(Collectors.joining(", ", variable + " in {", "}"));
    }
}
