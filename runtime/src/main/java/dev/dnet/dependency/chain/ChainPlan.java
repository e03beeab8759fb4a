package dev.dnet.dependency.chain;

import dev.dnet.dependency.network.Network;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.query.Method;
import java.util.Map;
import java.util.TreeMap;

/** How many chains to run and for how long. Each chain is cut into segments, which R-hat compares. */
public record ChainPlan(int samples, int burnin, int chains, long seed) {
    private static final int CHAINS = 16;
    private static final int MOST_CHAINS = 4096;
    private static final double DEFAULT_UPDATES = 4e7;

    public static ChainPlan of(Network network, Method method, long seed) {
        int chains = method.count("chains", CHAINS);
        int samples = method.count("samples", defaultSamples(network));
        if (chains > Math.min(MOST_CHAINS, samples / 4)) {
            throw new DnetException(Finding.error(
                            "bad-option",
                            Words.count(chains, "chain") + " are too many for " + Words.count(samples, "sample"),
                            "Use at most " + Words.count(Math.min(MOST_CHAINS, samples / 4)) + ".")
                    .at(new Place.Option("chains")));
        }
        return new ChainPlan(samples, method.count("burnin", Math.max(200, samples / chains / 20)), chains, seed);
    }

    public static int defaultSamples(Network network) {
        return (int) Math.max(16_000, Math.min(256_000, DEFAULT_UPDATES / network.size()));
    }

    /** Segments in each chain. */
    public int segments() {
        return Math.max(2, (CHAINS + chains - 1) / chains);
    }

    /** Sweeps in each segment. */
    public int length() {
        return (int) Math.ceil((double) samples / chains / segments());
    }

    /** Whether there are chains enough to take the standard error from whole ones, which are independent. */
    boolean hasManyChains() {
        return chains >= CHAINS;
    }

    public Map<String, Object> options() {
        return new TreeMap<>(
                Map.of("samples", (long) samples, "burnin", (long) burnin, "chains", (long) chains, "seed", seed));
    }
}
