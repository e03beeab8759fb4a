package dev.dnet.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.run.Budget;
import dev.dnet.run.Options;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class PlanTest {
    private static final Budget BUDGET = Budget.defaults();

    /** Random factors with zeros, whose cells spread over {@code spread} on the log scale. */
    private record Product(int[] states, int[] all, Factor[] factors) {
        static Product random(long seed, double spread) {
            var random = new Random(seed);
            int[] states = random.ints(2 + random.nextInt(6), 1, 5).toArray();
            Factor[] factors = new Factor[states.length + random.nextInt(5)];
            for (int i = 0; i < factors.length; i++) {
                int[] scope = IntStream.concat(
                                random.ints(random.nextInt(4), 0, states.length),
                                i < states.length ? IntStream.of(i) : IntStream.empty())
                        .distinct()
                        .toArray();
                double[] logs = random.doubles((int) Scopes.size(states, scope))
                        .map(u -> u < 0.04 ? Double.NEGATIVE_INFINITY : (u - 0.5) * spread)
                        .toArray();
                factors[i] = Factor.ofLogs(scope, logs);
            }
            return new Product(states, IntStream.range(0, states.length).toArray(), factors);
        }

        double log(int[] assignment) {
            return Arrays.stream(factors)
                    .mapToDouble(f -> f.log(Scopes.cell(states, f.variables(), assignment)))
                    .sum();
        }

        /** Logarithms of the sums over all assignments, by cell of a scope. */
        double[] enumerate(int[] scope) {
            double[] sums = new double[(int) Scopes.size(states, scope)];
            Arrays.fill(sums, Double.NEGATIVE_INFINITY);
            int[] assignment = new int[states.length];
            for (int cell = 0; cell < Scopes.size(states, all); cell++) {
                Scopes.decode(states, all, cell, assignment);
                int at = Scopes.cell(states, scope, assignment);
                sums[at] = Logs.sum(new double[] {sums[at], log(assignment)});
            }
            return sums;
        }

        double[] marginal(int... scope) {
            return Factor.ofLogs(scope, enumerate(scope)).normalised();
        }
    }

    @Property(tries = 300, seed = "1")
    void agreesWithEnumerationAtAnyScale(@ForAll long seed) {
        for (double spread : new double[] {3, 200, 5000}) {
            Product product = Product.random(seed, spread);
            int[] kept = new Random(seed)
                    .ints(2, 0, product.states.length)
                    .distinct()
                    .toArray();
            double[] expected = product.enumerate(kept);
            Factor table = Plan.of(product.states, product.factors, kept)
                    .sum(product.factors, BUDGET)
                    .result();
            for (int cell = 0; cell < expected.length; cell++) {
                assertThat(table.log(cell)).isCloseTo(expected[cell], within(1e-9));
            }

            Plan plan = Plan.of(product.states, product.factors);
            Beliefs beliefs = plan.sum(product.factors, BUDGET).beliefs();
            for (int variable : product.all) {
                assertThat(beliefs.ofVariable(variable)).containsExactly(product.marginal(variable), within(1e-9));
            }
            Likeliest likeliest = plan.likeliest(product.factors, BUDGET);
            double best = Arrays.stream(product.enumerate(product.all)).max().orElseThrow();
            assertThat(likeliest.logValue()).isCloseTo(best, within(1e-9));
            assertThat(product.log(likeliest.assignment())).isCloseTo(best, within(1e-9));
        }
    }

    @Property(tries = 100, seed = "5")
    void aPassFromADifferenceGivesTheDifferenceAtAnyScale(@ForAll long seed) {
        for (double spread : new double[] {3, 5000}) {
            Product product = Product.random(seed, spread);
            double[] logs = product.enumerate(new int[] {0});
            int last = logs.length - 1;
            if (last == 0 || Double.isInfinite(logs[0] + logs[last])) {
                continue;
            }
            double[] difference = new double[logs.length];
            difference[0] = 1;
            difference[last] = -1;
            // The second factor's scope, given the first state of variable 0, less the same given its last.
            int[] scope = product.factors[1].variables();
            int[] both = Scopes.union(new int[] {0}, scope);
            double[] joint = product.enumerate(both);
            int row = joint.length / logs.length;
            Arrays.setAll(
                    joint,
                    at -> difference[at / row] == 0 ? 0 : difference[at / row] * Math.exp(joint[at] - logs[at / row]));
            assertThat(Plan.of(product.states, product.factors, 0)
                            .sum(product.factors, BUDGET)
                            .beliefs(difference)
                            .ofFactor(1))
                    .containsExactly(Scopes.summed(product.states, both, joint, scope), within(1e-9));
        }
    }

    /** Large sparse tables take the packed loops, and one with many states is moved innermost. */
    @Property(tries = 25, seed = "4")
    void largeSparseTablesAgreeWithEnumeration(@ForAll long seed) {
        var random = new Random(seed);
        int[] states = {33 + random.nextInt(4), 13, 5, 4, 3, 2 + random.nextInt(3)};
        Factor[] factors = new Factor[4];
        Arrays.setAll(factors, i -> {
            int[] scope =
                    Scopes.union(random.ints(3, 0, states.length).distinct().toArray(), new int[] {i, i + 2});
            int blank = random.nextInt(states[scope[0]]);
            double[] cells = new double[(int) Scopes.size(states, scope)];
            int slab = cells.length / states[scope[0]];
            Arrays.setAll(cells, cell -> cell / slab == blank || random.nextInt(3) == 0 ? 0 : random.nextDouble());
            return Factor.of(scope, cells);
        });
        var product = new Product(states, IntStream.range(0, states.length).toArray(), factors);
        int[] kept = random.ints(3, 0, states.length).distinct().toArray();
        assertThat(Plan.of(states, factors, kept).total(factors, BUDGET).normalised())
                .containsExactly(product.marginal(kept), within(1e-12));
    }

    /** A matrix product with enough work to be shared between threads. */
    @Test
    void aSharedStepAgreesWithPlainLoops() {
        int[] states = {30, 31, 29, 28};
        double[] a =
                new Random(1).doubles(30 * 31 * 29).map(u -> u < 0.3 ? 0 : u).toArray();
        double[] b = new Random(2).doubles(30 * 28).map(u -> u < 0.3 ? 0 : u).toArray();
        double[] expected = new double[28 * 31 * 29];
        for (int cell = 0; cell < expected.length; cell++) {
            for (int term = 0; term < 30; term++) {
                expected[cell] += a[term * 31 * 29 + cell % (31 * 29)] * b[term * 28 + cell / (31 * 29)];
            }
        }
        Factor[] factors = {Factor.of(new int[] {0, 1, 2}, a), Factor.of(new int[] {0, 3}, b)};
        var budget = new Budget(Options.defaults().withThreads(3));
        assertThat(Plan.of(states, factors, 3, 1, 2).total(factors, budget).relative(0, expected.length))
                .containsExactly(expected, within(1e-12));
    }

    @Property(tries = 20, seed = "2")
    void drawsFollowTheProduct(@ForAll long seed) {
        Product product = Product.random(seed, 3);
        Sums sums = Plan.of(product.states, product.factors).sum(product.factors, BUDGET);
        if (sums.result().isZero()) {
            return;
        }
        var random = RandomSource.XO_SHI_RO_256_PP.create(seed);
        int[] pair = {0, 1};
        double[] shares = new double[product.states[0] * product.states[1]];
        int[] assignment = new int[product.states.length];
        for (int i = 0; i < 10_000; i++) {
            sums.draw(random, assignment);
            shares[Scopes.cell(product.states, pair, assignment)] += 1e-4;
        }
        assertThat(shares).containsExactly(product.marginal(pair), within(0.025));
    }

    @Test
    void evidenceThatSwingsBeyondDoubleRangeAndBackCancels() {
        List<Factor> factors = new ArrayList<>();
        for (int i = 0; i < 4000; i++) {
            factors.add(Factor.of(new int[] {0}, i < 2000 ? new double[] {0.9, 0.1} : new double[] {0.1, 0.9}));
        }
        factors.add(Factor.of(new int[] {0}, new double[] {0.3, 0.7}));
        Factor[] all = factors.toArray(Factor[]::new);
        assertThat(Plan.of(new int[] {2}, all, 0).sum(all, BUDGET).result().normalised())
                .containsExactly(new double[] {0.3, 0.7}, within(1e-8));
    }

    @Test
    void anEmptyProductIsOne() {
        Factor[] none = {};
        assertThat(Plan.of(new int[] {2}, none).sum(none, BUDGET).result().logSum())
                .isZero();
    }

    @Test
    void aLongChainKeepsItsScale() {
        int[] states = new int[20_000];
        Arrays.fill(states, 2);
        Factor[] links = IntStream.range(1, states.length)
                .mapToObj(i -> Factor.of(new int[] {i - 1, i}, new double[] {7, 3, 3, 7}))
                .toArray(Factor[]::new);
        assertThat(Plan.of(states, links).sum(links, BUDGET).result().logSum())
                .isCloseTo(Math.log(2) + links.length * Math.log(10), within(1e-6));
    }

    @Test
    void aWideGridIsRefusedBeforeAllocating() {
        int side = 60;
        int[] states = new int[side * side];
        Arrays.fill(states, 2);
        Factor[] edges = IntStream.range(0, states.length - side)
                .mapToObj(i -> Factor.of(new int[] {i, i + 1, i + side}, new double[8]))
                .toArray(Factor[]::new);
        Plan plan = Plan.of(states, edges);
        assertThat(plan.bytes()).isGreaterThan(1e12);
        assertThatThrownBy(() -> plan.sum(edges, BUDGET)).hasMessageContaining("exact inference");
    }
}
