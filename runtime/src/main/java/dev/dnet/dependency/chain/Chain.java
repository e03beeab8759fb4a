package dev.dnet.dependency.chain;

import java.util.function.Supplier;

import dev.dnet.dependency.joint.Restriction;
import dev.dnet.dependency.network.Network;
import org.apache.commons.rng.UniformRandomProvider;

/** One Markov chain over the variables' states, for models of any size. */
public final class Chain {
    /** Gives a variable's distribution when everyone is in the given state. One serves one thread. */
    @FunctionalInterface
    public interface Conditionals {
        void distribution(int variable, int[] states, double[] out);

        /** A network's own. */
        static Conditionals of(Network network) {
            int[] scratch = new int[network.size()];
            return (variable, states, out) -> network.distribution(variable, states, scratch, out);
        }
    }

    private static final int BURN_IN = 1000;
    private static final int THINNING = 10;

    private final Conditionals conditionals;
    private final Scan scan;
    private final int[] sizes;
    private final double[][] held;
    private final boolean[] fixed;
    private final UniformRandomProvider random;
    private final int[] states;
    private final double[] weights;

    /** Starts at a uniformly random state, and multiplies each conditional by the held evidence. */
    public Chain(Network network, Conditionals conditionals, Scan scan, Restriction evidence, UniformRandomProvider random) {
        this.conditionals = conditionals;
        this.scan = scan;
        this.sizes = network.sizes();
        this.random = random;
        this.held = new double[sizes.length][];
        this.fixed = new boolean[sizes.length];
        this.states = new int[sizes.length];
        this.weights = new double[network.mostStates()];
        for (int j = 0; j < sizes.length; j++) {
            held[j] = evidence.on(j, sizes[j]);
            fixed[j] = Restriction.onlyState(held[j]) >= 0;
            states[j] = draw(held[j], sizes[j], random);
        }
    }

    /** Draws a state in proportion to the first {@code count} weights; -1 if they are all zero. */
    public static int draw(double[] weights, int count, UniformRandomProvider random) {
        double total = 0;
        for (int k = 0; k < count; k++) {
            total += weights[k];
        }
        double point = random.nextDouble() * total;
        int drawn = -1;
        for (int k = 0; k < count && point >= 0; k++) {
            drawn = weights[k] > 0 ? k : drawn;
            point -= weights[k];
        }
        return drawn;
    }

    /** Makes some sweeps, and returns the states in an array that the next sweep overwrites. */
    public int[] sweep(int count) {
        for (int sweep = 0; sweep < count; sweep++) {
            for (int next : scan.order()) {
                redraw(scan.random() ? random.nextInt(sizes.length) : next);
            }
        }
        return states;
    }

    /** Cases after a burn-in, far enough apart to be nearly independent in a chain that mixes well. */
    public Supplier<int[]> thinned() {
        sweep(BURN_IN);
        return () -> sweep(THINNING).clone();
    }

    private void redraw(int j) {
        if (fixed[j]) {
            return;
        }
        conditionals.distribution(j, states, weights);
        for (int k = 0; k < sizes[j]; k++) {
            weights[k] *= held[j][k];
        }
        int drawn = draw(weights, sizes[j], random);
        // Evidence is held even where the conditional calls it impossible.
        states[j] = drawn >= 0 ? drawn : draw(held[j], sizes[j], random);
    }
}
