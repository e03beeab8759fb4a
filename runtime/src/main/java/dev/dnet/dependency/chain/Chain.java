package dev.dnet.dependency.chain;

import dev.dnet.dependency.joint.Restriction;
import dev.dnet.dependency.network.Network;
import dev.dnet.dependency.network.Vectors;
import dev.dnet.law.Categories;
import java.util.Arrays;
import java.util.function.Supplier;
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
    private final double[][] weights;

    /** Starts at a uniformly random state, and multiplies each conditional by the held evidence. */
    public Chain(
            Network network, Conditionals conditionals, Scan scan, Restriction evidence, UniformRandomProvider random) {
        this.conditionals = conditionals;
        this.scan = scan;
        this.sizes = network.sizes();
        this.random = random;
        this.held = new double[sizes.length][];
        this.fixed = new boolean[sizes.length];
        this.states = new int[sizes.length];
        this.weights = Arrays.stream(sizes).mapToObj(double[]::new).toArray(double[][]::new);
        for (int j = 0; j < sizes.length; j++) {
            held[j] = evidence.on(j, sizes[j]);
            fixed[j] = Restriction.onlyState(held[j]) >= 0;
            states[j] = drawHeld(j);
        }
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
        double[] own = weights[j];
        conditionals.distribution(j, states, own);
        double total = 0;
        for (int k = 0; k < own.length; k++) {
            own[k] *= held[j][k];
            total += own[k];
        }
        // Evidence is held even where the conditional calls it impossible.
        states[j] = total > 0 ? Categories.draw(own, total, random) : drawHeld(j);
    }

    private int drawHeld(int j) {
        return Categories.draw(held[j], Vectors.sum(held[j]), random);
    }
}
