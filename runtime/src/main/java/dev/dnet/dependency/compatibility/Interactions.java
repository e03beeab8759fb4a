package dev.dnet.dependency.compatibility;

import dev.dnet.answer.Result;
import dev.dnet.dependency.network.LogConditionals;
import dev.dnet.dependency.network.Network;
import dev.dnet.dependency.network.Potential;
import dev.dnet.dependency.network.Space;
import dev.dnet.model.Variable;
import dev.dnet.run.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Each conditional's canonical interactions: differences between adjacent states, other variables at their last. */
public final class Interactions {
    private static final int MOST_ROWS = 1 << 18;

    /** Variables in increasing order, then their states. */
    private static final Comparator<int[]> ORDER =
            Comparator.<int[]>comparingInt(key -> key.length).thenComparing(Arrays::compare);

    private Interactions() {}

    public static Result.Interactions of(Network network) {
        LogConditionals logs = LogConditionals.of(network, "interactions");
        Map<int[], double[]> rows = new TreeMap<>(ORDER);
        for (int j = 0; j < network.size(); j++) {
            for (Potential term : logs.terms(j)) {
                Limits.require(
                        Math.max(rows.size(), term.logs().length),
                        MOST_ROWS,
                        "the table of interactions",
                        "Ask for compatibility, which gives each pair's worst.");
                add(network, j, term, rows);
            }
        }
        List<Result.Interaction> list = new ArrayList<>();
        rows.forEach((key, values) -> {
            List<Variable> variables = network.variablesOf(Arrays.copyOf(key, values.length));
            List<String> states = IntStream.range(0, values.length)
                    .mapToObj(i -> variables.get(i).states().get(key[values.length + i]))
                    .toList();
            list.add(new Result.Interaction(
                    variables, states, Arrays.stream(values).boxed().toList()));
        });
        return new Result.Interactions(list);
    }

    private static void add(Network network, int child, Potential term, Map<int[], double[]> rows) {
        Space space = new Space(network.sizesOf(term.scope()));
        double[] values = term.logs().clone();
        for (int axis = 0; axis < space.axes(); axis++) {
            for (int start : space.starts(axis)) {
                for (int k = 0, x = start; k + 1 < space.size(axis); k++, x += space.stride(axis)) {
                    values[x] -= values[x + space.stride(axis)];
                }
            }
        }
        for (int x = 0; x < values.length; x++) {
            int cell = x;
            int[] variables = Arrays.stream(term.scope())
                    .filter(v -> space.state(cell, term.position(v)) < network.sizes()[v] - 1)
                    .sorted()
                    .toArray();
            int own = Arrays.binarySearch(variables, child);
            if (own >= 0) {
                int[] key = IntStream.concat(
                                Arrays.stream(variables),
                                Arrays.stream(variables).map(v -> space.state(cell, term.position(v))))
                        .toArray();
                rows.computeIfAbsent(key, fresh -> new double[variables.length])[own] += values[x];
            }
        }
    }
}
