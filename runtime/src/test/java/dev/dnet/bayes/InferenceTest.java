package dev.dnet.bayes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.dnet.Dnet;
import dev.dnet.answer.Answer;
import dev.dnet.answer.Law;
import dev.dnet.answer.Quantity;
import dev.dnet.answer.Result;
import dev.dnet.finding.DnetException;
import dev.dnet.model.Cases;
import dev.dnet.model.CrossTab;
import dev.dnet.model.Dirichlet;
import dev.dnet.model.Logit;
import dev.dnet.model.Model;
import dev.dnet.model.NoisyOr;
import dev.dnet.model.Ordinal;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import dev.dnet.query.Event;
import dev.dnet.query.Evidence;
import dev.dnet.query.Intervention;
import dev.dnet.query.Likelihood;
import dev.dnet.query.Method;
import dev.dnet.query.Probability;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import dev.dnet.run.Options;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class InferenceTest {
    private static final List<String> YES_NO = List.of("yes", "no");

    @Property(tries = 400, seed = "1")
    void everyKindOfQueryEqualsEnumeration(@ForAll long seed) {
        var random = new RandomNetworks(seed, 6, 0.5);
        Model model = random.known(0.15).build();
        var truth = Enumeration.of(model);
        List<Evidence> evidence = random.evidence(4);
        List<Event> events = Stream.generate(random::event)
                .limit(1 + random.random.nextInt(3))
                .toList();
        List<Question> questions = List.of(
                new Probability(events, evidence), new Question.Marginals(evidence), new Question.Mpe(evidence));
        if (truth.mass(evidence) == 0) {
            questions.forEach(question -> assertThat(Dnet.answer(model, question)
                            .as(Result.Failure.class)
                            .reason())
                    .isEqualTo(DnetException.Reason.IMPOSSIBLE));
            return;
        }
        assertThat(Dnet.answer(model, questions.get(0)).quantity().value())
                .isCloseTo(truth.probability(events, evidence), within(1e-12));

        var marginals = Dnet.answer(model, questions.get(1)).as(Result.Marginals.class);
        for (Variable variable : model.variables()) {
            for (int state = 0; state < variable.size(); state++) {
                assertThat(marginals.probabilities().get(model.indexOf(variable))[state])
                        .isCloseTo(truth.probability(List.of(Event.at(variable, state)), evidence), within(1e-12));
            }
        }

        var best = Dnet.answer(model, questions.get(2)).as(Result.Explanation.class);
        double greatest = Arrays.stream(truth.joint(evidence)).max().orElseThrow() / truth.mass(evidence);
        List<Event> states = IntStream.range(0, best.states().size())
                .mapToObj(i -> Event.is(best.variables().get(i), best.states().get(i)))
                .toList();
        assertThat(best.probability()).isCloseTo(greatest, within(1e-12));
        assertThat(truth.probability(states, evidence)).isCloseTo(greatest, within(1e-12));

        Variable target = model.variables().get(0);
        Variable given = model.variables().get(1);
        var table = Dnet.answer(model, new Question.Distribution(List.of(target), events, List.of(given), evidence))
                .as(Result.Distribution.class);
        for (int cell = 0; cell < table.cells().size(); cell++) {
            double expected = truth.probability(
                    plus(events, Event.at(target, cell / given.size())),
                    plus(evidence, Event.at(given, cell % given.size())));
            assertThat(table.cells().get(cell).value()).isCloseTo(expected, within(1e-12));
        }
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }

    @Property(tries = 20, seed = "2")
    void manyEventsEqualEnumeration(@ForAll long seed) {
        var random = new RandomNetworks(seed, 9, 0.3);
        Model model = random.known(0).build();
        List<Event> events =
                model.variables().stream().map(v -> Event.isNot(v, "a")).toList();
        List<Evidence> evidence = List.of(
                new Likelihood(
                        model.variables().get(0),
                        random.random.doubles(model.variables().get(0).size()).toArray()),
                Event.at(model.variables().get(1), 1));
        assertThat(Dnet.answer(model, new Probability(events, evidence))
                        .quantity()
                        .value())
                .isCloseTo(Enumeration.of(model).probability(events, evidence), within(1e-12));
    }

    @Property(tries = 50, seed = "3")
    void predictionsEqualEnumeration(@ForAll long seed) {
        var random = new RandomNetworks(seed, 5, 0.5);
        Model model = random.known(0).build();
        List<Variable> columns = model.variables();
        Variable target = random.variable();
        Function<int[], double[]> predictor = Dnet.predictor(model, columns, target, Options.defaults());
        for (int i = 0; i < 20; i++) {
            int[] row = columns.stream()
                    .mapToInt(v -> random.random.nextInt(v.size() + 1) - 1)
                    .toArray();
            List<Event> seen = IntStream.range(0, row.length)
                    .filter(c -> row[c] >= 0 && !columns.get(c).equals(target))
                    .mapToObj(c -> Event.at(columns.get(c), row[c]))
                    .toList();
            assertThat(predictor.apply(row)[0])
                    .isCloseTo(Enumeration.of(model).probability(List.of(Event.at(target, 0)), seen), within(1e-12));
        }
    }

    @Test
    void twoThousandObservationsLeaveTheRightAnswerAndInterval() {
        Variable cause = Variable.of("Cause", YES_NO);
        Model.Builder builder =
                Model.bayesianNetwork("Long").variables(cause).define(new Dirichlet(cause, List.of(), 3, 7));
        List<Evidence> evidence = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            Variable sign = Variable.of("S" + i, YES_NO);
            builder.variables(sign).define(Table.of(sign, List.of(cause), 0.9, 0.1, 0.1, 0.9));
            evidence.add(Event.at(sign, i < 1000 ? 0 : 1));
        }
        // The signs cancel, so the answer keeps its Beta(3, 7), whose sd is the root of 0.21 / 11.
        var query = new Probability(List.of(Event.at(cause, 0)), evidence);
        Quantity answer = RandomNetworks.ask(
                        builder.build(), query, Method.of("montecarlo").with("draws", 500))
                .quantity();
        assertThat(answer.value()).isCloseTo(0.3, within(1e-8));
        assertThat(answer.uncertainty().sd()).isCloseTo(Math.sqrt(0.21 / 11), within(0.015));
    }

    @Test
    void impossibleEvidenceNamesASmallestConflict() {
        List<Variable> v = Stream.of("A", "B", "C", "D", "E")
                .map(name -> Variable.of(name, YES_NO))
                .toList();
        Model model = Model.bayesianNetwork("Gates")
                .variables(v)
                .define(
                        Table.of(v.get(0), List.of(), 0.5, 0.5),
                        Table.of(v.get(1), List.of(), 0.5, 0.5),
                        Table.of(v.get(2), v.subList(0, 2), 1, 0, 0, 1, 0, 1, 0, 1),
                        Table.of(v.get(3), List.of(v.get(2)), 1, 0, 0, 1),
                        Table.of(v.get(4), List.of(), 0.5, 0.5))
                .build();
        Probability query = Probability.of(Event.at(v.get(4), 0))
                .given(Event.at(v.get(3), 0), Event.at(v.get(0), 0), Event.at(v.get(1), 0), Event.at(v.get(2), 1));
        assertThat(Dnet.answer(model, query).as(Result.Failure.class).finding().message())
                .endsWith(": D = yes and C = no cannot hold together");
    }

    @Test
    void aNoisyOrOfAHundredCausesNeedsNoTable() {
        Variable effect = Variable.of("Effect", YES_NO);
        List<Variable> causes = IntStream.range(0, 100)
                .mapToObj(i -> Variable.of("C" + i, YES_NO))
                .toList();
        Model model = Model.bayesianNetwork("Wide")
                .variables(causes)
                .variables(effect)
                .define(causes.stream()
                        .map(c -> Table.of(c, List.of(), 0.1, 0.9))
                        .toList())
                .define(new NoisyOr(
                        effect,
                        causes,
                        0,
                        causes.stream().map(c -> new NoisyOr.Cause(c, 0, 0.2)).toList(),
                        0.05))
                .build();
        double expected = 0.1 * (1 - 0.95 * 0.8 * Math.pow(0.98, 99)) / (1 - 0.95 * Math.pow(0.98, 100));
        assertThat(Dnet.answer(model, Probability.of(Event.at(causes.get(7), 0)).given(Event.at(effect, 0)))
                        .quantity()
                        .value())
                .isCloseTo(expected, within(1e-12));
    }

    @Test
    void aWideLogitOverObservedRootsIsAveragedOverTheRows() {
        Variable outcome = Variable.of("Y", YES_NO);
        List<Variable> roots = IntStream.range(0, 60)
                .mapToObj(i -> Variable.of("R" + i, YES_NO))
                .toList();
        List<Logit.Term> terms = roots.stream()
                .map(root -> new Logit.Term(0, 0.05, List.of(new Logit.Indicator(root, 0))))
                .toList();
        Cases rows = new Cases() {
            @Override
            public List<Variable> columns() {
                return roots;
            }

            @Override
            public void read(Sink sink) {
                sink.accept(new int[60], 3);
                sink.accept(IntStream.range(0, 60).map(i -> 1).toArray(), 1);
            }
        };
        Model model = Model.bayesianNetwork("Adjusted")
                .variables(roots)
                .variables(outcome)
                .observed(roots)
                .define(new Logit(outcome, roots, terms))
                .data(rows)
                .build();
        Quantity forced = Dnet.answer(
                        model, Probability.of(Event.at(outcome, 0)).given(new Intervention(roots.get(0), 1)))
                .quantity();
        double high = Ordinal.logistic(59 * 0.05);
        assertThat(forced.value()).isCloseTo(0.75 * high + 0.25 * 0.5, within(1e-12));
        // The first row's share is Beta(3, 1), whose variance is 3 / 80.
        assertThat(forced.uncertainty().sd()).isCloseTo((high - 0.5) * Math.sqrt(3.0 / 80), withinPercentage(3));
        assertThat(Dnet.answer(model, Probability.of(Event.at(roots.get(5), 0)))
                        .quantity()
                        .uncertainty()
                        .law())
                .isEqualTo(new Law.Beta(3, 1));
    }

    @Test
    void aQueryPastTheMemoryIsRefusedWithItsCost() {
        var random = new RandomNetworks(5, 6, 1);
        Answer answer = Dnet.answer(
                random.known(0).build(),
                Query.of(new Question.Joint()),
                Options.defaults().withMemory(16));
        assertThat(answer.as(Result.Failure.class).reason()).isEqualTo(DnetException.Reason.OVER_BUDGET);
    }

    @Test
    void scoresFollowTheirDefinitions() {
        Variable a = Variable.of("A", YES_NO);
        Variable b = Variable.of("B", YES_NO);
        Model model = Model.bayesianNetwork("Pair")
                .variables(a, b)
                .define(Table.of(a, List.of(), 0.2, 0.8), Table.of(b, List.of(a), 0.9, 0.1, 0.25, 0.75))
                .build();
        Cases cases = new CrossTab(List.of(a, b), 3, 0, 0, 1);
        var whole = Dnet.answer(model, new Question.Score(cases, null)).as(Result.Score.class);
        assertThat(whole.value()).isCloseTo((3 * Math.log(0.18) + Math.log(0.6)) / 4, within(1e-12));
        assertThat(whole.independence())
                .isCloseTo((3 * Math.log(0.2 * 0.38) + Math.log(0.8 * 0.62)) / 4, within(1e-12));
        var target = Dnet.answer(model, new Question.Score(cases, b)).as(Result.Score.class);
        assertThat(target.value()).isCloseTo((3 * Math.log(0.9) + Math.log(0.75)) / 4, within(1e-12));
        assertThat(target.brier().orElseThrow()).isCloseTo((3 * 0.01 + 0.0625) / 4, within(1e-12));
        assertThat(target.calibration())
                .extracting(Result.CalibrationBin::cases)
                .containsExactly(3.0, 1.0);
    }
}
