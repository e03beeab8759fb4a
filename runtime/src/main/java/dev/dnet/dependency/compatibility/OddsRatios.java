package dev.dnet.dependency.compatibility;

import dev.dnet.dependency.network.LogConditionals;
import dev.dnet.dependency.network.Network;
import dev.dnet.dependency.network.Potential;
import dev.dnet.dependency.network.Vectors;
import dev.dnet.model.Conditional;
import dev.dnet.model.Logit;
import dev.dnet.model.Table;
import dev.dnet.run.Budget;
import dev.dnet.run.Streams;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/** Compares every joined pair of conditionals on the odds ratios between their variables. It never builds the joint. */
final class OddsRatios {
    private static final int MOST_CONTEXT_CELLS = 1 << 20;
    private static final int SAMPLED_CONTEXTS = 8;
    private static final double[] NO_SLACK = {};

    /**
     * What the comparison found.
     *
     * @param worst one for each pair that disagrees, the greatest gap first
     * @param complete false if some pair had too many contexts, and only a sample was compared
     */
    record Outcome(List<Disagreement> worst, double gap, boolean complete) {}

    private record Pair(Optional<Disagreement> worst, double gap, boolean complete) {}

    private final Network network;
    private final Budget budget;
    private final LogConditionals logs;
    private final double[][] slack;
    private final List<Map<Integer, List<Potential>>> termsByParent = new ArrayList<>();

    OddsRatios(Network network, Budget budget) {
        this.network = network;
        this.budget = budget;
        this.logs = new LogConditionals(network);
        this.slack = network.conditionals().stream()
                .map(conditional -> conditional instanceof Table table ? table.rounding() : NO_SLACK)
                .toArray(double[][]::new);
        for (int j = 0; j < network.size(); j++) {
            Map<Integer, List<Potential>> byParent = new HashMap<>();
            for (Potential term : logs.terms(j)) {
                Arrays.stream(term.scope())
                        .forEach(v -> byParent.computeIfAbsent(v, key -> new ArrayList<>())
                                .add(term));
            }
            termsByParent.add(byParent);
        }
    }

    Outcome compare() {
        List<int[]> joined = new ArrayList<>();
        List<BitSet> later = Stream.generate(BitSet::new).limit(network.size()).toList();
        for (int j = 0; j < network.size(); j++) {
            for (int parent : network.parents(j)) {
                later.get(Math.min(j, parent)).set(Math.max(j, parent));
            }
        }
        for (int i = 0; i < network.size(); i++) {
            for (int j : later.get(i).stream().toArray()) {
                joined.add(new int[] {i, j});
            }
        }
        Pair[] pairs = new Pair[joined.size()];
        budget.parallel(pairs.length, p -> pairs[p] = compare(joined.get(p)[0], joined.get(p)[1]));
        List<Disagreement> worst = Arrays.stream(pairs)
                .flatMap(pair -> pair.worst().stream())
                .filter(found -> found.gap() > Disagreement.NOISE)
                .sorted(Comparator.comparingDouble(Disagreement::gap).reversed())
                .toList();
        return new Outcome(
                worst,
                Arrays.stream(pairs).mapToDouble(Pair::gap).max().orElse(0),
                Arrays.stream(pairs).allMatch(Pair::complete));
    }

    private Pair compare(int i, int j) {
        Optional<Side> one = side(i, j);
        Optional<Side> other = side(j, i);
        if (one.isEmpty() || other.isEmpty()) {
            Optional<Disagreement> sampled = IntStream.range(0, SAMPLED_CONTEXTS)
                    .mapToObj(c -> inSampledContext(i, j, c))
                    .flatMap(Optional::stream)
                    .max(Comparator.comparingDouble(Disagreement::gap));
            return new Pair(sampled, sampled.map(Disagreement::gap).orElse(0.0), false);
        }
        Optional<Disagreement> worst = new PairSearch(network, i, j, one.get(), other.get(), false).run(budget);
        double gap = worst.map(Disagreement::gap).orElse(0.0);
        if (gap > Disagreement.NOISE && !worst.orElseThrow().isBeyondRounding()) {
            // Rounding may explain the greatest gap, at a small cell, and not a lesser one elsewhere.
            Optional<Disagreement> net = new PairSearch(network, i, j, one.get(), other.get(), true)
                    .run(budget)
                    .filter(Disagreement::isBeyondRounding);
            worst = net.isPresent() ? net : worst;
        }
        return new Pair(worst, gap, true);
    }

    private Optional<Side> side(int child, int other) {
        Conditional conditional = network.conditional(child);
        if (!LogConditionals.fits(conditional)) {
            return Optional.empty();
        }
        if (!(conditional instanceof Logit)) {
            return Optional.of(new Side(network, logs.terms(child).get(0), slack[child]));
        }
        List<Potential> terms = termsByParent.get(child).getOrDefault(other, List.of());
        if (terms.size() == 1) {
            return Optional.of(new Side(network, terms.get(0), NO_SLACK));
        }
        int[] scope = IntStream.concat(
                        terms.stream().flatMapToInt(term -> Arrays.stream(term.scope())), IntStream.of(child))
                .distinct()
                .toArray();
        return network.cellsOf(scope) > MOST_CONTEXT_CELLS
                ? Optional.empty()
                : Optional.of(new Side(network, Potential.sum(terms, scope, network), NO_SLACK));
    }

    private Optional<Disagreement> inSampledContext(int i, int j, int number) {
        UniformRandomProvider random = Streams.of(0, number);
        int[] states = new int[network.size()];
        Arrays.setAll(
                states,
                v -> number == 0 ? 0 : number == 1 ? network.sizes()[v] - 1 : random.nextInt(network.sizes()[v]));
        Map<Integer, Integer> context = new TreeMap<>();
        IntStream.concat(Arrays.stream(network.parents(i)), Arrays.stream(network.parents(j)))
                .filter(v -> v != i && v != j)
                .forEach(v -> context.put(v, states[v]));
        return new PairSearch(network, i, j, sideAt(i, j, states), sideAt(j, i, states), false)
                .run(budget)
                .map(found ->
                        new Disagreement(i, j, found.states(), context, found.firstRatio(), found.secondRatio(), 0));
    }

    private Side sideAt(int child, int other, int[] states) {
        double[] row = new double[network.sizes()[child]];
        double[] cells = new double[network.sizes()[other] * row.length];
        int[] context = states.clone();
        for (int k = 0; k < network.sizes()[other]; k++) {
            context[other] = k;
            network.distribution(child, context, new int[network.parents(child).length], row);
            System.arraycopy(row, 0, cells, k * row.length, row.length);
        }
        return new Side(network, new Potential(new int[] {other, child}, Vectors.log(cells)), NO_SLACK);
    }
}
