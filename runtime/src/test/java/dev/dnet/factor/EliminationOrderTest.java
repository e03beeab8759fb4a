package dev.dnet.factor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dnet.factor.EliminationOrder.Rule;
import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class EliminationOrderTest {
    private static final int VARIABLES = 24;

    @Property(tries = 90, seed = "1")
    void eachVariableToGoHasTheLeastScoreCountedAfresh(@ForAll long seed, @ForAll Rule rule) {
        var random = new Random(seed);
        int[] states = random.ints(VARIABLES, 2, 7).toArray();
        int[][] scopes = new int[VARIABLES][];
        Arrays.setAll(
                scopes,
                v -> Scopes.union(new int[] {v}, random.ints(2, 0, VARIABLES).toArray()));
        boolean[][] joined = new boolean[VARIABLES][VARIABLES];
        Arrays.stream(scopes).forEach(scope -> join(joined, scope));
        Set<Integer> left = IntStream.range(0, VARIABLES).boxed().collect(Collectors.toCollection(TreeSet::new));

        for (int next : new EliminationOrder(states, scopes, new int[] {0}, rule, 0).variables()) {
            assertThat(left.stream().filter(v -> v != 0).map(v -> score(rule, states, joined, left, v)))
                    .allMatch(score -> score >= score(rule, states, joined, left, next));
            join(joined, neighbours(joined, left, next));
            left.remove(next);
        }
        assertThat(left).containsExactly(0);
    }

    private static void join(boolean[][] joined, int[] clique) {
        for (int a : clique) {
            for (int b : clique) {
                joined[a][b] = a != b;
            }
        }
    }

    private static int[] neighbours(boolean[][] joined, Set<Integer> left, int variable) {
        return left.stream().mapToInt(v -> v).filter(v -> joined[variable][v]).toArray();
    }

    private static double score(Rule rule, int[] states, boolean[][] joined, Set<Integer> left, int variable) {
        int[] around = neighbours(joined, left, variable);
        double fill = 0;
        for (int a : around) {
            for (int b : around) {
                fill += a >= b || joined[a][b] ? 0 : rule == Rule.FILL ? 1 : states[a] * states[b];
            }
        }
        return rule == Rule.SIZE ? states[variable] * Scopes.size(states, around) : fill;
    }
}
