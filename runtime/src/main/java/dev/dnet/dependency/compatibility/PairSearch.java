package dev.dnet.dependency.compatibility;

import dev.dnet.dependency.network.Network;
import dev.dnet.run.Budget;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds two conditionals' worst disagreement. Contexts that only one side sees are searched on that side alone, so the
 * work is the sum of the tables' sizes rather than their product.
 */
final class PairSearch {
    private final Network network;
    private final int first;
    private final int second;
    private final int[] shared;
    private final Scan one;
    private final Scan other;
    private final double slackWeight;
    private double best = Double.NEGATIVE_INFINITY;
    private @Nullable Disagreement worst;

    /** One side, with its best private context for the current four states. */
    private final class Scan {
        final Side side;
        final int[] own;
        final int[] sharedOffsets;
        final int[] ownOffsets;
        final int firstStride;
        final int secondStride;
        int upper;
        int lower;
        int context;
        double ratio;
        double slack;

        Scan(Side side, Side opposite) {
            this.side = side;
            this.own =
                    context(side).filter(v -> opposite.term().position(v) < 0).toArray();
            this.sharedOffsets = side.offsets(network, shared);
            this.ownOffsets = side.offsets(network, own);
            this.firstStride = side.stride(first);
            this.secondStride = side.stride(second);
        }

        void aim(int sharedContext, int a, int a2) {
            upper = sharedOffsets[sharedContext] + a * firstStride;
            lower = sharedOffsets[sharedContext] + a2 * firstStride;
        }

        double contrast(int offset, int b) {
            return side.contrast(upper + offset + b * secondStride, lower + offset + b * secondStride);
        }

        double slack(int offset, int b) {
            return side.slack(upper + offset + b * secondStride, lower + offset + b * secondStride);
        }

        double greatest(double sign, int b, int b2) {
            double greatest = Double.NEGATIVE_INFINITY;
            for (int c = 0; c < ownOffsets.length; c++) {
                double here = contrast(ownOffsets[c], b) - contrast(ownOffsets[c], b2);
                double allowed = slack(ownOffsets[c], b) + slack(ownOffsets[c], b2);
                if (sign * here - slackWeight * allowed > greatest) {
                    greatest = sign * here - slackWeight * allowed;
                    context = c;
                    ratio = here;
                    slack = allowed;
                }
            }
            return greatest;
        }
    }

    /** With {@code netOfRounding}, the worst is the one that most exceeds its allowance. */
    PairSearch(Network network, int first, int second, Side firstSide, Side secondSide, boolean netOfRounding) {
        this.network = network;
        this.first = first;
        this.second = second;
        this.slackWeight = netOfRounding ? 1 : 0;
        this.shared = context(firstSide)
                .filter(v -> secondSide.term().position(v) >= 0)
                .toArray();
        this.one = new Scan(firstSide, secondSide);
        this.other = new Scan(secondSide, firstSide);
    }

    private IntStream context(Side side) {
        return Arrays.stream(side.term().scope()).filter(v -> v != first && v != second);
    }

    /** Empty if no odds ratio is defined on both sides. */
    Optional<Disagreement> run(Budget budget) {
        int rows = network.sizes()[first];
        for (int context = 0; context < one.sharedOffsets.length; context++) {
            for (int a = 0; a < rows; a++) {
                for (int a2 = a + 1; a2 < rows; a2++) {
                    one.aim(context, a, a2);
                    other.aim(context, a, a2);
                    searchColumns(context, a, a2);
                }
                if (rows > 16) {
                    budget.check();
                }
            }
        }
        return Optional.ofNullable(worst);
    }

    private void searchColumns(int context, int a, int a2) {
        int columns = network.sizes()[second];
        if (columns > 2 && one.own.length + other.own.length == 0) {
            consider(context, a, a2, extreme(1), extreme(-1));
            return;
        }
        for (int b = 0; b < columns; b++) {
            for (int b2 = 0; b2 < columns; b2++) {
                consider(context, a, a2, b, b2);
            }
        }
    }

    // Without private contexts the worst two columns are the two extremes, so many states cost little.
    private int extreme(double sign) {
        int extreme = 0;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int b = 0; b < network.sizes()[second]; b++) {
            double value = sign * (one.contrast(0, b) - other.contrast(0, b))
                    - slackWeight * (one.slack(0, b) + other.slack(0, b));
            if (value > greatest) {
                greatest = value;
                extreme = b;
            }
        }
        return extreme;
    }

    private void consider(int context, int a, int a2, int b, int b2) {
        double value = b == b2 ? Double.NEGATIVE_INFINITY : one.greatest(1, b, b2) + other.greatest(-1, b, b2);
        if (value > best) {
            best = value;
            Map<Integer, Integer> states = new TreeMap<>();
            put(states, shared, context);
            put(states, one.own, one.context);
            put(states, other.own, other.context);
            double sign = b < b2 ? 1 : -1;
            worst = new Disagreement(
                    first,
                    second,
                    new int[] {a, a2, Math.min(b, b2), Math.max(b, b2)},
                    states,
                    sign * one.ratio,
                    sign * other.ratio,
                    one.slack + other.slack);
        }
    }

    private void put(Map<Integer, Integer> context, int[] variables, int index) {
        int rest = index;
        for (int i = variables.length - 1; i >= 0; i--) {
            context.put(variables[i], rest % network.sizes()[variables[i]]);
            rest /= network.sizes()[variables[i]];
        }
    }
}
