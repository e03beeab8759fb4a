package dev.dnet.dependency;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.Dnet;
import dev.dnet.answer.Quantity;
import dev.dnet.model.Model;
import dev.dnet.query.Method;
import dev.dnet.query.Probability;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import dev.dnet.run.Options;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SamplingTest {
    private static Probability question(Model model) {
        return Probability.of(Models.at(model, 0, 1)).given(Models.at(model, 1, 0));
    }

    @Property(tries = 12, seed = "1")
    void sampledAnswersAreWithinTheirErrorOfExactOnes(@ForAll long seed) {
        Model model = Models.random(seed);
        for (Method exact : List.of(
                Method.of("pgs"),
                Method.of("pgs").with("scan", "random"),
                Method.of("pgs").with("clamp", true),
                Method.of("markov"))) {
            Quantity sampled = Models.ask(
                            model,
                            question(model),
                            exact.with("samples", 40_000).with("seed", seed >> 12))
                    .quantity();
            assertThat(sampled.value())
                    .as(exact.toString())
                    .isCloseTo(
                            Models.ask(model, question(model), exact).quantity().value(),
                            within(5 * sampled.sampling().standardError()));
        }
    }

    @Test
    void standardErrorsMatchTheScatterOverSeeds() {
        Model model = Models.random(new Random(5), 0.8, 3, 2, 3, 2, 3, 3);
        for (Method method :
                List.of(Method.of("pgs").with("samples", 8000), Method.of("ce").with("anchors", 40))) {
            double exact = Models.ask(model, question(model), Method.of(method.name()))
                    .quantity()
                    .value();
            List<Quantity> runs = IntStream.range(0, 200)
                    .mapToObj(seed -> Models.ask(model, question(model), method.with("seed", seed))
                            .quantity())
                    .toList();
            double scatter = runs.stream()
                    .mapToDouble(run -> Math.pow(run.value() - exact, 2))
                    .sum();
            double claimed = runs.stream()
                    .mapToDouble(run -> Math.pow(run.sampling().standardError(), 2))
                    .sum();
            assertThat(Math.sqrt(scatter / claimed)).as(method.name()).isBetween(0.85, 1.15);
        }
    }

    @Test
    void withTwoVariablesClampingGivesTheWrittenRow() {
        Model model = Models.pair(2, 2, new double[] {1, 3, 1, 2}, new double[] {1, 2, 1, 9});
        Question table = new Question.Distribution(
                model.variables().subList(0, 1), List.of(), model.variables().subList(1, 2), List.of());
        assertThat(Models.values(Models.ask(model, table, Method.of("pgs").with("clamp", true))))
                .containsExactly(new double[] {0.25, 1 / 3.0, 0.75, 2 / 3.0}, within(1e-12));
    }

    @Test
    void aTableWithARareConditionIsRefused() {
        Model model = Models.conditionalsOf(Models.variables(2, 2), new double[] {500, 500, 2, 0.04});
        Question table = new Question.Distribution(
                model.variables().subList(1, 2), List.of(), model.variables().subList(0, 1), List.of());
        assertThat(Models.error(Models.ask(model, table, Method.of("pgs").with("samples", 10_000))))
                .isEqualTo("few-samples");
    }

    @Test
    void theThreadCountChangesNothing() {
        Model model = Models.random(new Random(7), 0.6, 2, 3, 2, 3, 2, 2);
        for (Method method : List.of(
                Method.of("pgs").with("samples", 5000),
                Method.of("ce").with("anchors", 50),
                Method.of("ce"),
                Method.of("lp"),
                Method.of("markov").with("samples", 5000))) {
            Query query = new Query(question(model), method);
            assertThat(Dnet.answer(model, query, Options.defaults().withThreads(5))
                            .fields())
                    .containsKey("value")
                    .isEqualTo(Dnet.answer(model, query, Options.defaults().withThreads(1))
                            .fields());
        }
    }
}
