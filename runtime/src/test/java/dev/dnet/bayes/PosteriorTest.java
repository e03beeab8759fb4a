package dev.dnet.bayes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.dnet.Dnet;
import dev.dnet.answer.Law;
import dev.dnet.answer.Result;
import dev.dnet.answer.Uncertainty;
import dev.dnet.finding.Finding;
import dev.dnet.law.Gammas;
import dev.dnet.model.Cases;
import dev.dnet.model.Conditional;
import dev.dnet.model.CrossTab;
import dev.dnet.model.Dirichlet;
import dev.dnet.model.Grid;
import dev.dnet.model.Learned;
import dev.dnet.model.Model;
import dev.dnet.model.Prior;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import dev.dnet.query.Event;
import dev.dnet.query.Evidence;
import dev.dnet.query.Expression;
import dev.dnet.query.Method;
import dev.dnet.query.Probability;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import dev.dnet.run.Options;
import dev.dnet.run.Streams;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.junit.jupiter.api.Test;

class PosteriorTest {
    private static final Method DRAWS = Method.of("montecarlo").with("draws", 20_000);
    private static final Variable A = Variable.of("A", "a1", "a2");
    private static final Variable B = Variable.of("B", "b1", "b2");
    private static final Variable C = Variable.of("C", "c1", "c2");

    private static Model uncertain(RandomNetworks random, long seed) {
        Model truth = random.known(0.1).build();
        Cases data = RandomNetworks.sample(truth, 12, seed);
        return switch (random.random.nextInt(4)) {
            case 0 ->
                random.builder(head -> head).prior(Prior.bdeu(8)).data(data).build();
            case 1 -> random.builder(head -> head).data(data).build();
            case 2 ->
                random.builder(head -> truth.definitions().get(truth.indexOf(head.child())))
                        .prior(Prior.bde(20))
                        .data(data)
                        .build();
            default ->
                random.builder(head -> new Dirichlet(
                                head.child(),
                                head.parents(),
                                random.weights(head, head.parents().isEmpty() ? 20 : 3, 0.1)))
                        .build();
        };
    }

    @Test
    void everyLawClaimedExactMatchesMonteCarlo() {
        Map<String, Integer> seen = new TreeMap<>();
        for (long seed = 0; seed < 1200; seed++) {
            var random = new RandomNetworks(seed * 7919, 4, 0.7);
            Model model = uncertain(random, seed);
            Probability query = random.probability();
            if (!(RandomNetworks.ask(model, query, Method.of("exact")).result() instanceof Result.Value value)
                    || value.quantity().uncertainty() == null) {
                continue;
            }
            Uncertainty exact = value.quantity().uncertainty();
            Uncertainty sampled =
                    RandomNetworks.ask(model, query, DRAWS).quantity().uncertainty();
            seen.merge(exact.reason().substring(0, 20), 1, Integer::sum);
            assertThat(exact.mean()).as("seed %d", seed).isCloseTo(sampled.mean(), within(exact.sd() / 28));
            assertThat(exact.sd()).as("seed %d", seed).isCloseTo(sampled.sd(), withinPercentage(12));
            double[] quantiles = ((Law.Sample) sampled.law()).quantiles();
            assertThat(exact.lower()).as("seed %d", seed).isBetween(quantiles[3] - 1e-12, quantiles[7] + 1e-12);
            assertThat(exact.upper()).as("seed %d", seed).isBetween(quantiles[193] - 1e-12, quantiles[197] + 1e-12);
        }
        assertThat(seen).as("each way of proving a law").hasSize(4);
    }

    @Property(tries = 100, seed = "1")
    void aCompleteNetworkWithABdePriorGivesABetaForEveryQuery(@ForAll long seed) {
        var random = new RandomNetworks(seed, 4, 1);
        Model model = random.builder(head -> head).prior(Prior.bdeu(6)).build();
        List<Variable> variables = model.variables();
        List<Evidence> evidence = variables.stream()
                .skip(1)
                .filter(v -> random.random.nextBoolean())
                .<Evidence>map(v -> Event.at(v, 1))
                .toList();
        double share = 6 / Grid.count(evidence.stream().map(Evidence::variable).toList());
        var law = (Law.Beta) Dnet.answer(model, new Probability(List.of(Event.at(variables.get(0), 0)), evidence))
                .quantity()
                .uncertainty()
                .law();
        assertThat(law.a()).isCloseTo(share / variables.get(0).size(), within(1e-12));
        assertThat(law.a() + law.b()).isCloseTo(share, within(1e-12));
    }

    @Property(tries = 12, seed = "2")
    void drawsOfArithmeticMatchEnumerationOnDrawnTables(@ForAll long seed) {
        var random = new RandomNetworks(seed, 3, 0.7);
        Model model = random.builder(head -> head).build();
        Expression difference = Probability.of(random.event())
                .given(random.event())
                .minus(Probability.of(random.event(), random.event()));
        var gammas = new Gammas(Streams.of(seed, 0));
        var expected = new DescriptiveStatistics();
        for (int draw = 0; draw < 2000; draw++) {
            List<Conditional> tables = random.heads.stream()
                    .<Conditional>map(head -> random.drawn(head, 1, gammas))
                    .toList();
            expected.addValue(new Enumeration(model.variables(), tables).value(difference));
        }
        Uncertainty sampled =
                RandomNetworks.ask(model, difference, DRAWS).quantity().uncertainty();
        assertThat(sampled.mean()).isCloseTo(expected.getMean(), within(sampled.sd() / 10 + 1e-9));
        assertThat(sampled.sd()).isCloseTo(expected.getStandardDeviation(), within(sampled.sd() / 10 + 1e-9));
    }

    @Property(tries = 25, seed = "3")
    void deltaAgreesWithDrawsAtLargeCounts(@ForAll long seed) {
        var random = new RandomNetworks(seed, 5, 0.6);
        Model model = random.builder(head -> new Dirichlet(
                        head.child(),
                        head.parents(),
                        Arrays.stream(random.weights(head, 9, 0))
                                .map(w -> w * 1e4)
                                .toArray()))
                .build();
        Probability first = Probability.of(Event.at(model.variables().get(0), 0));
        Expression ratio = new Expression.Call(
                        Expression.Function.ODDS,
                        first.given(Event.at(model.variables().get(1), 1)))
                .over(Probability.of(random.event()));
        assertThat(RandomNetworks.ask(model, ratio, Method.of("delta"))
                        .quantity()
                        .uncertainty()
                        .sd())
                .isCloseTo(
                        RandomNetworks.ask(model, ratio, DRAWS)
                                .quantity()
                                .uncertainty()
                                .sd(),
                        withinPercentage(3));
    }

    private static Model fork(double scale) {
        return Model.bayesianNetwork("Fork")
                .variables(A, B, C)
                .define(
                        new Dirichlet(A, List.of(), 4 * scale, 6 * scale),
                        new Dirichlet(B, List.of(A), 3 * scale, scale, 2 * scale, 4 * scale),
                        new Dirichlet(C, List.of(A), scale, 3 * scale, 4 * scale, 2 * scale))
                .build();
    }

    private static final Probability DIAGNOSIS = Probability.of(Event.at(A, 0)).given(Event.at(B, 0), Event.at(C, 0));

    @Test
    void theForkIsNeverExactAndStaysFiniteAtAnyWeight() {
        for (double scale : new double[] {1e-6, 1, 1e9}) {
            Uncertainty law = Dnet.answer(fork(scale), DIAGNOSIS).quantity().uncertainty();
            assertThat(law.exact()).isFalse();
            assertThat(new double[] {law.mean(), law.sd(), law.lower(), law.upper()})
                    .matches(all -> Arrays.stream(all).allMatch(x -> x >= 0 && x <= 1));
        }
    }

    @Test
    void deltaWarnsOfSmallWrittenWeights() {
        assertThat(RandomNetworks.ask(fork(1), DIAGNOSIS, Method.of("delta")).findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.remedy()).contains("use montecarlo"));
        assertThat(Dnet.answer(fork(1), DIAGNOSIS).findings()).isEmpty();
    }

    @Test
    void neitherThreadsNorEarlierQueriesChangeADraw() {
        // Enough draws to be shared between threads.
        Query query = new Query(DIAGNOSIS, Method.of("montecarlo").with("draws", 400_000));
        var first = Dnet.answer(fork(0.01), query, Options.defaults().withThreads(1));
        Dnet.answer(fork(7), query, Options.defaults().withThreads(5));
        assertThat(Dnet.answer(fork(0.01), query, Options.defaults().withThreads(5))
                        .fields())
                .isEqualTo(first.fields());
    }

    @Test
    void brokenConstraintsSayWhichSumsDiffer() {
        Model natural = Model.bayesianNetwork("Triangle")
                .variables(A, B, C)
                .define(
                        new Dirichlet(A, List.of(), 6, 6),
                        new Dirichlet(B, List.of(A), 4, 2, 2, 4),
                        new Dirichlet(C, List.of(A, B), 1, 2, 1, 2, 1, 2, 1, 2))
                .build();
        assertThat(Dnet.check(natural, Options.defaults())).singleElement().satisfies(finding -> {
            assertThat(finding.code()).isEqualTo("not-bde");
            assertThat(finding.message()).contains("A = a1, B = b1 sum to 3 in p(C | A, B), but to 4 in p(B | A)");
        });
        assertThat(Dnet.check(fork(1), Options.defaults())).isEmpty();
    }

    @Test
    void aRowOfExactlyTenCasesIsNotThin() {
        // In doubles these add up to 9.999999999999998.
        Model model = Model.bayesianNetwork("Ten")
                .variables(Variable.of("W", "a", "b", "c"))
                .define(new Dirichlet(Variable.of("W", "a", "b", "c"), List.of(), 4.6, 3.8, 1.6))
                .build();
        var query = new Query(Probability.of(Event.at(model.variables().get(0), 0)), Method.of("delta"));
        assertThat(Dnet.answer(model, query, Options.defaults()).findings()).isEmpty();
    }

    /** p(b1) = a x + (1 - a) y has the derivatives 1 - a, x - y and a. */
    @Test
    void tinyDerivativesAreRankedBySize() {
        Model model = Model.bayesianNetwork("Rare")
                .variables(A, B)
                .define(Table.of(A, List.of(), 0.1, 0.9), Table.of(B, List.of(A), 0.3, 0.7, 0.6, 0.4))
                .build();
        var result = (Result.Sensitivity) Dnet.answer(
                        model,
                        new Question.Sensitivity(new Expression.Binary(
                                Expression.Operator.MULTIPLY,
                                Probability.of(Event.at(B, 0)),
                                new Expression.Constant(1e-60))))
                .result();
        assertThat(result.rows().stream()
                        .mapToDouble(row -> row.amount() * 1e60)
                        .toArray())
                .containsExactly(new double[] {0.9, -0.3, 0.1}, within(1e-9));
    }

    @Test
    void aRowWithoutCasesIsNamed() {
        Model model = Model.bayesianNetwork("Thin")
                .variables(A, B)
                .define(new Learned(A, List.of()), new Learned(B, List.of(A)))
                .data(new CrossTab(List.of(A, B), 40, 60, 0, 0))
                .build();
        Probability query = Probability.of(Event.at(B, 0));
        assertThat(Dnet.answer(model, query.given(Event.at(A, 1))).findings())
                .singleElement()
                .satisfies(finding ->
                        assertThat(finding.detail()).contains("No cases have A = a2. This is the prior alone"));
        assertThat(Dnet.answer(model, query).findings()).isEmpty();
    }

    @Test
    void aKnownZeroStillHasADerivative() {
        Model model = Model.bayesianNetwork("Known")
                .variables(A, B)
                .define(Table.of(A, List.of(), 0.3, 0.7), Table.of(B, List.of(A), 0.5, 0.5, 0, 1))
                .build();
        var rows = Dnet.answer(model, new Question.Sensitivity(Probability.of(Event.at(B, 0))))
                .as(Result.Sensitivity.class)
                .rows();
        assertThat(rows.stream().mapToDouble(Result.Influence::amount).toArray())
                .containsExactly(new double[] {0.7, 0.5, 0.3}, within(1e-12));
    }

    @Test
    void dataThatContradictAZeroOrUpdateNothingAreErrors() {
        Model.Builder zero = Model.bayesianNetwork("Zero").variables(A).define(new Dirichlet(A, List.of(), 0, 1));
        Model.Builder known = Model.bayesianNetwork("Known").variables(A).define(Table.of(A, List.of(), 0.5, 0.5));
        assertThat(Stream.of(zero, known)
                        .flatMap(builder ->
                                Dnet.check(
                                        builder.data(new CrossTab(List.of(A), 1, 1))
                                                .build(),
                                        Options.defaults())
                                        .stream())
                        .map(Finding::code))
                .containsExactly("impossible-data", "unused-data");
    }
}
