package dev.dnet.dependency.markov;

import dev.dnet.dependency.joint.DenseJoint;
import dev.dnet.dependency.network.LogConditionals;
import dev.dnet.dependency.network.Network;
import dev.dnet.dependency.network.Potential;
import dev.dnet.dependency.network.Space;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.List;

/**
 * The mean of the ensemble's log members over every anchor. It has a closed form: split each conditional's term into
 * interactions about uniform means, keep those that involve the child, and divide each by its number of variables.
 */
public final class MeanMember {
    private MeanMember() {}

    /** The terms of one Markov network's log joint. */
    public static List<Potential> of(Network network, String method) {
        LogConditionals logs = LogConditionals.of(network, method);
        List<Potential> terms = new ArrayList<>();
        for (int j = 0; j < network.size(); j++) {
            for (Potential term : logs.terms(j)) {
                terms.add(new Potential(
                        term.scope(),
                        share(
                                new Space(network.sizesOf(term.scope())),
                                term.logs().clone())));
            }
        }
        return terms;
    }

    /** The same network, cell by cell. */
    public static DenseJoint dense(Network network, String method, Budget budget) {
        return MarkovNetwork.dense(network, of(network, method), method, budget);
    }

    private static double[] share(Space space, double[] values) {
        double[] sums = new double[values.length];
        int[] order = new int[values.length];
        for (int axis = 0; axis < space.axes(); axis++) {
            // Along this axis, the first state's place takes the mean and the others their deviations from it.
            int[] starts = space.starts(axis);
            space.lineSums(axis, values, sums);
            for (int line = 0; line < starts.length; line++) {
                double mean = sums[line] / space.size(axis);
                values[starts[line]] = mean;
                for (int k = 1; k < space.size(axis); k++) {
                    values[starts[line] + k * space.stride(axis)] -= mean;
                    order[starts[line] + k * space.stride(axis)]++;
                }
            }
        }
        int childStates = space.size(space.axes() - 1);
        for (int x = 0; x < values.length; x++) {
            values[x] = x % childStates == 0 ? 0 : values[x] / order[x];
        }
        for (int axis = 0; axis < space.axes(); axis++) {
            for (int start : space.starts(axis)) {
                double mean = values[start];
                for (int k = 1; k < space.size(axis); k++) {
                    values[start] -= values[start + k * space.stride(axis)];
                    values[start + k * space.stride(axis)] += mean;
                }
            }
        }
        return values;
    }
}
