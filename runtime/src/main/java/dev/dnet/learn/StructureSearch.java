package dev.dnet.learn;

import dev.dnet.model.CaseTable;
import dev.dnet.model.Learned;
import dev.dnet.model.Variable;
import dev.dnet.run.Budget;
import dev.dnet.run.Streams;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Learns a Bayesian network's arcs by tabu search on BIC. Each step adds, removes or reverses the best arc, even for a
 * loss, but may not touch a pair of variables that a recent step touched. The search then restarts many times
 * from the best network seen, with one variable's arcs shaken loose.
 */
public final class StructureSearch {
    /** Gains closer than this count as tied, so that rounding does not choose between equivalent networks. */
    private static final double TIE = 1e-6;

    private static final int PATIENCE = 100;
    private static final int TENURE = 10;
    private static final int SHAKEN_STEPS = 3;

    /** Restarts end after this many for each variable have failed in a row, or once this many rows have been read. */
    private static final int IDLE_ROUNDS = 6;

    private static final double EFFORT = 3e9;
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
    private final BitSet[] best;
    private final int rows;
    private final AtomicLong rowsRead = new AtomicLong();
    private double bestGain;
    private int step;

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
        best = new BitSet[count];
        rows = cases.size();
        current = new Neighbourhood[count];
        frozenUntil = new int[count][count];
    }

    /** Searches for arcs that never point to an earlier tier. A variable in no tier is unconstrained. */
    public static Found run(CaseTable cases, List<List<Variable>> tiers, Budget budget) {
        return new StructureSearch(cases, tiers, budget).search(cases.columns());
    }

    private Found search(List<Variable> variables) {
        budget.parallel(count, child -> current[child] = neighbourhood(child));
        keepIfBest();
        walk(PATIENCE);
        UniformRandomProvider random = Streams.of(budget.seed(), 0);
        int idle = 0;
        while (idle < IDLE_ROUNDS * count && rowsRead.get() < EFFORT && step < EFFORT / 20 / count / count) {
            double before = bestGain;
            shake(random.nextInt(count), random);
            walk(0);
            idle = bestGain > before + TIE ? 0 : idle + 1;
        }
        return new Found(
                IntStream.range(0, count)
                        .mapToObj(child -> new Learned(
                                variables.get(child),
                                best[child].stream().mapToObj(variables::get).toList()))
                        .toList(),
                scores.independence() + bestGain);
    }

    /** Takes the best allowed move until more than {@code patience} in a row have found nothing better. */
    private void walk(int patience) {
        double peak = gain();
        int stale = 0;
        while (true) {
            budget.check();
            step++;
            Move move = bestMove(bestGain - gain());
            if (move == null || (gain() + move.gain() <= peak + TIE && stale++ >= patience)) {
                break;
            }
            toggle(move.from(), move.to());
            if (move.reverses()) {
                toggle(move.to(), move.from());
            }
            frozenUntil[move.from()][move.to()] = step + (patience > 0 ? TENURE : 0);
            frozenUntil[move.to()][move.from()] = frozenUntil[move.from()][move.to()];
            if (gain() > peak + TIE) {
                peak = gain();
                stale = 0;
            }
            keepIfBest();
        }
    }

    /** A tie counts too, so that the search drifts between equivalent networks. */
    private void keepIfBest() {
        if (gain() > bestGain - TIE / 1000) {
            bestGain = gain();
            Arrays.setAll(best, child -> (BitSet) parents[child].clone());
        }
    }

    /** Goes back to the best network, less one variable's arcs in or out, which may not return for a few steps. */
    private void shake(int variable, UniformRandomProvider random) {
        boolean inward = random.nextBoolean();
        for (int child = 0; child < count; child++) {
            BitSet wanted = (BitSet) best[child].clone();
            if (!inward) {
                wanted.clear(variable);
            } else if (child == variable) {
                wanted.clear();
            }
            for (int parent = 0; parent < count; parent++) {
                frozenUntil[parent][child] = best[child].get(parent) && !wanted.get(parent) ? step + SHAKEN_STEPS : 0;
            }
            if (!wanted.equals(parents[child])) {
                parents[child] = wanted;
                refresh(child);
            }
        }
    }

    private double gain() {
        return Arrays.stream(current).mapToDouble(Neighbourhood::gain).sum();
    }

    /** A frozen pair may still move if that beats the best network so far, which takes more than {@code record}. */
    private @Nullable Move bestMove(double record) {
        BitSet[] ancestors = ancestors();
        Move chosen = null;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int from = 0; from < count; from++) {
            for (int to = 0; to < count; to++) {
                double least = frozenUntil[from][to] >= step ? record : Double.NEGATIVE_INFINITY;
                boolean present = parents[to].get(from);
                double gain = change(from, to);
                if (gain > Math.max(least, greatest) + TIE && (present || !ancestors[from].get(to))) {
                    chosen = new Move(from, to, false, gain);
                    greatest = gain;
                }
                double reversal = present ? gain + change(to, from) : Double.NEGATIVE_INFINITY;
                if (reversal > Math.max(least, greatest) + TIE && !hasDetour(from, to, ancestors)) {
                    chosen = new Move(from, to, true, reversal);
                    greatest = reversal;
                }
            }
        }
        return chosen;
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
        refresh(to);
    }

    private void refresh(int child) {
        if ((long) cache.size() * count > MOST_CACHED) {
            cache.clear();
        }
        current[child] = cache.computeIfAbsent(List.of(child, parents[child].clone()), key -> neighbourhood(child));
    }

    private Neighbourhood neighbourhood(int child) {
        int[] own = parents[child].stream().toArray();
        FamilyScores.Base base = scores.new Base(child, own);
        double[] toggled = new double[count];
        rowsRead.addAndGet((long) rows * count);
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
