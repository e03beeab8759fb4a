package dev.dnet.dependency.network;

import dev.dnet.model.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One variable's log conditional as a sum of the terms that name it, ready to evaluate in any context. */
public final class Blanket {
    private final int states;
    private final double[][] logs;
    private final int[] ownStride;
    // Term t's other variables and their strides are at ends[t - 1] up to ends[t].
    private final int[] ends;
    private final int[] others;
    private final int[] otherStrides;

    public Blanket(Network network, int variable, List<Potential> terms) {
        this.states = network.sizes()[variable];
        this.logs = terms.stream().map(Potential::logs).toArray(double[][]::new);
        this.ownStride = new int[logs.length];
        this.ends = new int[logs.length];
        this.others =
                new int[terms.stream().mapToInt(term -> term.scope().length - 1).sum()];
        this.otherStrides = new int[others.length];
        int filled = 0;
        for (int t = 0; t < logs.length; t++) {
            int[] scope = terms.get(t).scope();
            int[] strides = Grid.strides(network.sizesOf(scope));
            for (int i = 0; i < scope.length; i++) {
                if (scope[i] == variable) {
                    ownStride[t] = strides[i];
                } else {
                    others[filled] = scope[i];
                    otherStrides[filled++] = strides[i];
                }
            }
            ends[t] = filled;
        }
    }

    /** Each variable's blanket in the Markov network with these terms. */
    public static List<Blanket> all(Network network, List<Potential> terms) {
        List<List<Potential>> naming = Stream.<List<Potential>>generate(ArrayList::new)
                .limit(network.size())
                .toList();
        for (Potential term : terms) {
            for (int variable : term.scope()) {
                naming.get(variable).add(term);
            }
        }
        return IntStream.range(0, network.size())
                .mapToObj(j -> new Blanket(network, j, naming.get(j)))
                .toList();
    }

    /** The other variables that matter. */
    public int[] variables() {
        return Arrays.stream(others).distinct().sorted().toArray();
    }

    /** Writes the unnormalised log probability of each state, given everyone's states. */
    public void logs(int[] context, double[] out) {
        Arrays.fill(out, 0, states, 0);
        int i = 0;
        for (int t = 0; t < logs.length; t++) {
            int cell = 0;
            for (; i < ends[t]; i++) {
                cell += context[others[i]] * otherStrides[i];
            }
            for (int k = 0; k < states; k++) {
                out[k] += logs[t][cell + k * ownStride[t]];
            }
        }
    }
}
