package dev.dnet.learn;

import dev.dnet.model.CaseTable;
import dev.dnet.model.Learned;
import dev.dnet.model.Variable;
import dev.dnet.run.Budget;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Learns a Bayesian network's arcs by tabu search on BIC. Each step adds, removes or reverses the best arc, even for a
 * loss, but may not touch a pair of variables that a recent step touched. The best network seen wins.
 */
public final class StructureSearch {
    /** Gains closer than this count as tied, so that rounding does not choose between equivalent networks. */
    private static final double TIE = 1e-6;

    private static final int PATIENCE = 300;
    private static final int MOST_CACHED = 20_000_000;

    /** The learned conditionals, in the order of the columns, and their BIC (log-likelihood less the penalty). */
    public record Found(List<Learned> definitions, double bic) {}

    private record Move(int from, int to, boolean reverses, double gain) {}

    /** A child's gain with its parents, and with each other variable added to them or removed from them. */
    private record Neighbourhood(double gain, double[] toggled) {}

    private final int count;
    private final FamilyScores scores;
    private final int[] tiers;
    private final Budget budget;
    private final BitSet[] parents;
    private final Neighbourhood[] current;
    private final Map<List<Object>, Neighbourhood> cache = new HashMap<>();
    private final int[][] frozenUntil;

    private StructureSearch(CaseTable cases, List<List<Variable>> tierLists, Budget budget) {
        count = cases.columns().size();
        budget.reserve(24.0 * count * count + 2.0 * count * cases.size(), "the structure search");
        this.budget = budget;
        scores = new FamilyScores(cases);
        tiers = new int[count];
        for (int tier = 0; tier < tierLists.size(); tier++) {
            for (Variable variable : tierLists.get(tier)) {
                tiers[cases.columns().indexOf(variable)] = tier + 1;
            }
        }
        parents = Stream.generate(BitSet::new).limit(count).toArray(BitSet[]::new);
        current = new Neighbourhood[count];
        frozenUntil = new int[count][count];
    }

    /** Searches for arcs that never point to an earlier tier. A variable in no tier is unconstrained. */
    public static Found run(CaseTable cases, List<List<Variable>> tiers, Budget budget) {
        return new StructureSearch(cases, tiers, budget).search(cases.columns());
    }

    private Found search(List<Variable> variables) {
        budget.parallel(count, child -> current[child] = neighbourhood(child));
        int tenure = Math.max(1, Math.min(count * (count - 1) / 4, 4 * count));
        List<Learned> best = definitions(variables);
        double bestGain = 0;
        for (int step = 1, lastBest = 0; step - lastBest <= PATIENCE; step++) {
            budget.check();
            Move move = bestMove(step, bestGain - gain());
            if (move == null) {
                break;
            }
            toggle(move.from(), move.to());
            if (move.reverses()) {
                toggle(move.to(), move.from());
            }
            frozenUntil[move.from()][move.to()] = step + tenure;
            frozenUntil[move.to()][move.from()] = step + tenure;
            if (gain() > bestGain + TIE) {
                bestGain = gain();
                best = definitions(variables);
                lastBest = step;
            }
        }
        return new Found(best, scores.independence() + bestGain);
    }

    private double gain() {
        return Arrays.stream(current).mapToDouble(Neighbourhood::gain).sum();
    }

    private List<Learned> definitions(List<Variable> variables) {
        return IntStream.range(0, count)
                .mapToObj(child -> new Learned(
                        variables.get(child),
                        parents[child].stream().mapToObj(variables::get).toList()))
                .toList();
    }

    /** A frozen pair may still move if that beats the best network so far, which takes more than {@code record}. */
    private @Nullable Move bestMove(int step, double record) {
        BitSet[] ancestors = ancestors();
        Move best = null;
        double bestGain = Double.NEGATIVE_INFINITY;
        for (int from = 0; from < count; from++) {
            for (int to = 0; to < count; to++) {
                double least = frozenUntil[from][to] >= step ? record : Double.NEGATIVE_INFINITY;
                boolean present = parents[to].get(from);
                double gain = change(from, to);
                if (gain > Math.max(least, bestGain) + TIE && (present || !ancestors[from].get(to))) {
                    best = new Move(from, to, false, gain);
                    bestGain = gain;
                }
                double reversal = present ? gain + change(to, from) : Double.NEGATIVE_INFINITY;
                if (reversal > Math.max(least, bestGain) + TIE && !hasDetour(from, to, ancestors)) {
                    best = new Move(from, to, true, reversal);
                    bestGain = reversal;
                }
            }
        }
        return best;
    }

    private double change(int from, int to) {
        return current[to].toggled()[from] - current[to].gain();
    }

    private boolean hasDetour(int from, int to, BitSet[] ancestors) {
        return parents[to].stream().anyMatch(parent -> ancestors[parent].get(from));
    }

    private BitSet[] ancestors() {
        BitSet[] ancestors = new BitSet[count];
        for (int variable = 0; variable < count; variable++) {
            fillAncestors(variable, ancestors);
        }
        return ancestors;
    }

    private void fillAncestors(int variable, BitSet[] ancestors) {
        if (ancestors[variable] == null) {
            ancestors[variable] = (BitSet) parents[variable].clone();
            parents[variable].stream().forEach(parent -> {
                fillAncestors(parent, ancestors);
                ancestors[variable].or(ancestors[parent]);
            });
        }
    }

    private void toggle(int from, int to) {
        parents[to].flip(from);
        if ((long) cache.size() * count > MOST_CACHED) {
            cache.clear();
        }
        current[to] = cache.computeIfAbsent(List.of(to, parents[to].clone()), key -> neighbourhood(to));
    }

    private Neighbourhood neighbourhood(int child) {
        int[] own = parents[child].stream().toArray();
        FamilyScores.Base base = scores.new Base(child, own);
        double[] toggled = new double[count];
        budget.parallel(count, other -> {
            if (other == child || (tiers[child] > 0 && tiers[other] > tiers[child])) {
                toggled[other] = Double.NEGATIVE_INFINITY;
            } else if (parents[child].get(other)) {
                toggled[other] = scores
                        .new Base(
                                child,
                                Arrays.stream(own).filter(p -> p != other).toArray())
                        .gain();
            } else {
                toggled[other] = base.gainWith(other);
            }
        });
        return new Neighbourhood(base.gain(), toggled);
    }
}
