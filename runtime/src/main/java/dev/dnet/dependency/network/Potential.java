package dev.dnet.dependency.network;

import dev.dnet.model.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One term of a log probability: a number for each combination of some variables' states, the last fastest. In a
 * conditional's term, the child is last.
 */
public record Potential(int[] scope, double[] logs) {
    /** Where a variable is in the scope, or -1. */
    public int position(int variable) {
        for (int i = 0; i < scope.length; i++) {
            if (scope[i] == variable) {
                return i;
            }
        }
        return -1;
    }

    /** The cell at the network's states; negative if one of them is missing. */
    public int cell(int[] states, int[] sizes) {
        int cell = 0;
        int missing = 0;
        for (int variable : scope) {
            cell = cell * sizes[variable] + states[variable];
            missing |= states[variable];
        }
        return missing < 0 ? -1 : cell;
    }

    /** The same sum, with one term for each set of variables. */
    public static List<Potential> merged(List<Potential> terms, Network network) {
        Map<List<Integer>, List<Potential>> byScope = new LinkedHashMap<>();
        for (Potential term : terms) {
            byScope.computeIfAbsent(Arrays.stream(term.scope).sorted().boxed().toList(), scope -> new ArrayList<>())
                    .add(term);
        }
        return byScope.values().stream()
                .map(same -> same.size() == 1 ? same.get(0) : sum(same, same.get(0).scope, network))
                .toList();
    }

    /** The sum of some terms over a scope that includes all of theirs. */
    public static Potential sum(List<Potential> terms, int[] scope, Network network) {
        int[] sizes = network.sizesOf(scope);
        Potential sum = new Potential(scope, new double[(int) network.cellsOf(scope)]);
        for (Potential term : terms) {
            int[] strides = Grid.strides(network.sizesOf(term.scope));
            int[] steps = new int[scope.length];
            for (int i = 0; i < strides.length; i++) {
                steps[sum.position(term.scope[i])] = strides[i];
            }
            Vectors.add(sum.logs, 1, Vectors.gather(term.logs, Grid.offsets(sizes, steps)));
        }
        return sum;
    }
}
