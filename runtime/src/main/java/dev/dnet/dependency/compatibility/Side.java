package dev.dnet.dependency.compatibility;

import dev.dnet.dependency.network.Network;
import dev.dnet.dependency.network.Potential;
import dev.dnet.model.Grid;
import java.util.Arrays;

/**
 * What one conditional says about a pair of variables: its logs over the pair and a context.
 *
 * @param slack how far rounding may have moved each log; empty if not at all
 */
record Side(Potential term, double[] slack, int[] strides) {
    Side(Network network, Potential term, double[] slack) {
        this(term, slack, Grid.strides(network.sizesOf(term.scope())));
    }

    /** Zero for a variable that this conditional ignores. */
    int stride(int variable) {
        int position = term.position(variable);
        return position < 0 ? 0 : strides[position];
    }

    /** Where each combination of some context variables' states lies. */
    int[] offsets(Network network, int[] variables) {
        int[] steps = new int[variables.length];
        Arrays.setAll(steps, i -> stride(variables[i]));
        return Grid.offsets(network.sizesOf(variables), steps);
    }

    /** The difference between two cells' logs; NaN if either is zero. */
    double contrast(int cell, int other) {
        double contrast = term.logs()[cell] - term.logs()[other];
        return Double.isInfinite(contrast) ? Double.NaN : contrast;
    }

    double slack(int cell, int other) {
        return slack.length == 0 ? 0 : slack[cell] + slack[other];
    }
}
