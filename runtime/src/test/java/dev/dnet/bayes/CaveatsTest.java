package dev.dnet.bayes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.Dnet;
import dev.dnet.answer.Answer;
import dev.dnet.answer.Quantity;
import dev.dnet.answer.Result;
import dev.dnet.answer.Uncertainty;
import dev.dnet.finding.Finding;
import dev.dnet.model.CrossTab;
import dev.dnet.model.Definition;
import dev.dnet.model.Learned;
import dev.dnet.model.Logit;
import dev.dnet.model.Model;
import dev.dnet.model.Regression;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import dev.dnet.query.Event;
import dev.dnet.query.Expression;
import dev.dnet.query.Intervention;
import dev.dnet.query.Method;
import dev.dnet.query.Probability;
import dev.dnet.query.Question;
import dev.dnet.run.Options;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What an answer says about the cases behind it. */
class CaveatsTest {
    private static final Variable A = Variable.of("A", "y", "n");
    private static final Variable B = Variable.of("B", "y", "n");
    private static final Variable Y = Variable.of("Y", "y", "n");
    private static final Probability OUTCOME = Probability.of(Event.at(Y, 0));

    private static Model.Builder pair(Definition second, double... counts) {
        return Model.bayesianNetwork("Pair")
                .variables(A, Y)
                .define(new Learned(A, List.of()), second)
                .data(new CrossTab(List.of(A, Y), counts));
    }

    /** No case has A = n with B = n, so the fit is saturated in the other three combinations. */
    private static Model adjusted() {
        return Model.bayesianNetwork("Adjusted")
                .variables(A, B, Y)
                .observed(List.of(A, B))
                .define(Regression.logistic(Y, List.of(A, B)))
                .data(new CrossTab(List.of(A, B, Y), 50, 50, 60, 20, 2, 1, 0, 0))
                .build();
    }

    @Test
    void anUnseenCombinationOfRootsStillHasItsRegression() {
        // The odds are 1 at (y, y), 3 at (y, n) and 2 at (n, y), so 6 at (n, n).
        assertThat(Dnet.answer(adjusted(), OUTCOME.given(Event.at(A, 1), Event.at(B, 1)))
                        .quantity()
                        .value())
                .isCloseTo(6.0 / 7, within(1e-6));
        assertThat(Dnet.predictor(adjusted(), List.of(A, B), Y, Options.defaults())
                        .apply(new int[] {1, 1})[0])
                .isCloseTo(6.0 / 7, within(1e-6));
        Answer marginals = Dnet.answer(adjusted(), new Question.Marginals(List.of(Event.at(A, 1), Event.at(B, 1))));
        assertThat(marginals.as(Result.Failure.class).finding().message()).startsWith("no case in the data has");
    }

    @Test
    void fewCasesBehindRootsOrAFitAreNamed() {
        assertThat(Dnet.answer(adjusted(), Probability.of(Event.at(B, 1)).given(Event.at(A, 1)))
                        .findings())
                .singleElement()
                .satisfies(finding ->
                        assertThat(finding.detail()).contains("No cases have B = n, A = n", "3 cases with A = n"));
        assertThat(Dnet.answer(adjusted(), OUTCOME.given(new Intervention(A, 1)))
                        .findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.detail()).contains("fit of Y has 3 cases with A = n"));
        assertThat(Dnet.answer(adjusted(), OUTCOME.given(new Intervention(A, 0)))
                        .findings())
                .isEmpty();
    }

    @Test
    void aFitOnCompleteCasesClaimsNoMore() {
        Model model = pair(Regression.logistic(Y, List.of(A)), 30, 10, 20, 40)
                .data(new CrossTab(List.of(Y), 40, 10))
                .build();
        Answer answer = Dnet.answer(model, Probability.of(Event.at(A, 0)));
        assertThat(answer.notes().get(0)).contains("only 100 complete cases").doesNotContain("at random");
        assertThat(answer.findings()).extracting(Finding::code).contains("complete-cases");
    }

    @Test
    void sampledCompletionsGiveAStandardErrorAndCountSeenCases() {
        Model model = pair(new Learned(Y, List.of(A)), 30, 10, 20, 40)
                .data(new CrossTab(List.of(Y), 40, 10))
                .build();
        Probability margin = Probability.of(Event.at(A, 0));
        Quantity answer = Dnet.answer(model, margin).quantity();
        assertThat(answer.sampling().standardError())
                .isStrictlyBetween(0.0, answer.uncertainty().sd() / 10);
        assertThat(Dnet.answer(model, new Question.Sensitivity(margin))
                        .as(Result.Sensitivity.class)
                        .rows()
                        .get(0)
                        .cases())
                .hasValue(100);
    }

    @Test
    void aWrittenTableThatIgnoresTheDataIsNamed() {
        Model model = pair(Table.of(Y, List.of(A), 0.9, 0.1, 0.2, 0.8), 10, 90, 90, 10)
                .build();
        assertThat(Dnet.check(model, Options.defaults()))
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains("do not update p(Y | A)"));
    }

    @Test
    void heavyTailsAndImpossibleLimitsAreSaid() {
        Model model = pair(new Learned(Y, List.of(A)), 12, 28, 0, 40).build();
        Probability rare = OUTCOME.given(Event.at(A, 1));
        assertThat(Dnet.answer(model, OUTCOME.given(Event.at(A, 0)).over(rare))
                        .quantity()
                        .uncertainty()
                        .reason())
                .contains("may not exist");
        Uncertainty complement = RandomNetworks.ask(model, new Expression.Constant(1).minus(rare), Method.of("delta"))
                .quantity()
                .uncertainty();
        assertThat(complement.upper()).isEqualTo(1);
        assertThat(complement.reason()).contains("was cut");
    }

    @Test
    void aLogitTooWideToTabulateIsNamed() {
        List<Variable> parents = IntStream.range(0, 60)
                .mapToObj(i -> Variable.of("X" + i, "y", "n"))
                .toList();
        Model model = Model.bayesianNetwork("Wide")
                .variables(parents)
                .variables(Y)
                .define(parents.stream()
                        .map(parent -> Table.of(parent, List.of(), 0.5, 0.5))
                        .toList())
                .define(new Logit(Y, parents, List.of()))
                .build();
        assertThat(Dnet.answer(model, OUTCOME)
                        .as(Result.Failure.class)
                        .finding()
                        .message())
                .contains("the table of p(Y |");
    }
}
