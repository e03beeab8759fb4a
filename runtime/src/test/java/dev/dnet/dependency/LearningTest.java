package dev.dnet.dependency;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.Dnet;
import dev.dnet.answer.Answer;
import dev.dnet.answer.Result;
import dev.dnet.answer.Uncertainty;
import dev.dnet.model.Cases;
import dev.dnet.model.CrossTab;
import dev.dnet.model.Grid;
import dev.dnet.model.Learned;
import dev.dnet.model.Model;
import dev.dnet.model.Regression;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import dev.dnet.query.Event;
import dev.dnet.query.Method;
import dev.dnet.query.Probability;
import dev.dnet.query.Question;
import dev.dnet.run.Budget;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.junit.jupiter.api.Test;

class LearningTest {
    private static final List<Variable> BOTH = Models.variables(2, 2);
    private static final Variable X = BOTH.get(0);
    private static final Variable Y = BOTH.get(1);
    private static final Probability X_GIVEN_Y = Probability.of(Event.at(X, 0)).given(Event.at(Y, 0));

    private static Model.Builder learned(double... counts) {
        return Models.builder(List.of(new Learned(X, List.of(Y)), new Learned(Y, List.of(X))))
                .data(new CrossTab(BOTH, counts));
    }

    @Test
    void tablesFromTheSameCasesShareTheirNoise() {
        // With many cases the two tables agree, and the answer is the row's own Beta.
        Uncertainty law = Dnet.answer(learned(300, 100, 200, 400).build(), X_GIVEN_Y)
                .quantity()
                .uncertainty();
        BetaDistribution row = BetaDistribution.of(301, 201);
        assertThat(law.sd()).isCloseTo(Math.sqrt(row.getVariance()), within(0.001));
        assertThat(law.lower()).isCloseTo(row.inverseCumulativeProbability(0.025), within(0.003));
        assertThat(law.exact()).isFalse();
    }

    @Test
    void aRowThatRestsOnItsPriorKeepsItsWholeTail() {
        Uncertainty law = Dnet.answer(learned(0, 100, 10, 400).build(), X_GIVEN_Y)
                .quantity()
                .uncertainty();
        assertThat(law.lower())
                .isCloseTo(BetaDistribution.of(1, 11).inverseCumulativeProbability(0.025), within(0.0008));
    }

    @Test
    void fitsWithAnEmptyCellOrAnUnseenStateGiveWideIntervals() {
        Model.Builder fits =
                Models.builder(List.of(Regression.logistic(X, List.of(Y)), Regression.logistic(Y, List.of(X))));
        // For none of ten, Jeffreys' interval ends at 0.217.
        assertThat(Dnet.answer(fits.data(new CrossTab(BOTH, 0, 20, 10, 20)).build(), X_GIVEN_Y)
                        .quantity()
                        .uncertainty()
                        .upper())
                .isCloseTo(0.217, within(0.06));
        Model unseen = Model.bayesianNetwork("Unseen")
                .variables(BOTH)
                .define(Regression.logistic(X, List.of(Y)), Table.of(Y, List.of(), 0.5, 0.5))
                .data(new CrossTab(BOTH, 0, 500, 0, 500))
                .build();
        assertThat(Dnet.answer(unseen, X_GIVEN_Y).quantity().uncertainty().upper())
                .isGreaterThan(0.95);
    }

    @Test
    void aThinRowIsNamed() {
        Answer answer = Dnet.answer(learned(2, 100, 1, 400).build(), X_GIVEN_Y);
        assertThat(answer.findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.detail()).contains("Only 3 cases have X1 = s0"));
    }

    @Test
    void rowsThatLackAParentAreSummedOut() {
        // X1 is missing mostly when X0 = s0. By Bayes' rule from the margin of X0, the answer is 0.75 * 0.8 / 0.65.
        Model model = learned(800, 200, 200, 800)
                .data(new CrossTab(List.of(X), 2000, 0))
                .build();
        assertThat(Models.ask(model, X_GIVEN_Y, Method.of("ce")).quantity().value())
                .isCloseTo(0.6 / 0.65, within(0.005));
    }

    @Test
    void theBootstrapTellsARealConflictFromNoise() {
        Function<double[], Double> pValue = counts -> Models.ask(
                        Models.builder(List.of(Regression.logistic(X, List.of(Y)), Regression.logistic(Y, List.of())))
                                .data(new CrossTab(BOTH, counts))
                                .build(),
                        new Question.Compatibility(),
                        Method.of("bootstrap").with("draws", 400))
                .as(Result.Compatibility.class)
                .pValue()
                .orElseThrow();
        assertThat(pValue.apply(new double[] {150, 50, 50, 150})).isLessThan(0.01);
        // The chi-squared statistic of this table is 1, whose p-value is 0.317.
        assertThat(pValue.apply(new double[] {105, 95, 95, 105})).isCloseTo(0.317, within(0.08));
    }

    @Test
    void theDefaultGivesWayWhereItContradictsTheData() {
        // Three hidden classes make the 13 variables strongly dependent, in a way that no pairwise model has.
        List<Variable> variables =
                Models.variables(IntStream.range(0, 13).map(j -> 2).toArray());
        double[] counts = new double[1 << 13];
        for (int x = 0; x < counts.length; x++) {
            int[] states = Grid.states(variables, x);
            for (int hidden = 0; hidden < 3; hidden++) {
                double mass = hidden == 0 ? 60_000 : 20_000;
                for (int j = 0; j < states.length; j++) {
                    double on = hidden == 0 ? 0.01 + 0.01 * j : hidden == 1 ? 0.05 + 0.07 * j : 0.9;
                    mass *= states[j] == 1 ? on : 1 - on;
                }
                counts[x] += mass;
            }
        }
        Model model = Models.builder(variables.stream()
                        .map(child -> Regression.logistic(
                                child,
                                variables.stream()
                                        .filter(other -> !other.equals(child))
                                        .toList()))
                        .toList())
                .data(new CrossTab(variables, counts))
                .build();
        Answer answer = Dnet.answer(model, Probability.of(Event.at(variables.get(0), 1)));
        assertThat(answer.method()).isEqualTo("pgs");
        double truth = 0.6 * 0.01 + 0.2 * 0.05 + 0.2 * 0.9;
        double byMarkov = Models.ask(model, Probability.of(Event.at(variables.get(0), 1)), Method.of("markov"))
                .quantity()
                .value();
        assertThat(answer.quantity().value()).isCloseTo(truth, within(Math.abs(byMarkov - truth) / 2));
    }

    @Test
    void sensitivityOfKnownTablesIsTheDerivative() {
        // Under this scan, p(X0 | X1) is the written row itself.
        Model model = Models.pair(2, 2, new double[] {1, 3, 1, 2}, new double[] {1, 2, 1, 9});
        List<Result.Influence> rows = Models.ask(
                        model,
                        new Question.Sensitivity(X_GIVEN_Y),
                        Method.of("pgs").with("scan", List.of(Y, X)))
                .as(Result.Sensitivity.class)
                .rows();
        assertThat(rows.stream().mapToDouble(Result.Influence::amount).toArray())
                .containsExactly(new double[] {1, 0, 0, 0}, within(1e-6));
        assertThat(rows.get(0).given()).isEqualTo(Map.of("X1", "s0"));
    }

    @Test
    void scoresAndSamplesFollowTheJoint() {
        double[] joint = {0.1, 0.2, 0.3, 0.4};
        Model model = Models.conditionalsOf(BOTH, joint);
        Cases cases = new CrossTab(BOTH, 1, 0, 0, 1);
        assertThat(Dnet.answer(model, new Question.Score(cases, null))
                        .as(Result.Score.class)
                        .value())
                .isCloseTo(Math.log(0.1 * 0.4) / 2, within(1e-12));
        assertThat(Dnet.answer(model, new Question.Score(cases, X))
                        .as(Result.Score.class)
                        .value())
                .isCloseTo(Math.log(0.25 * 2 / 3) / 2, within(1e-12));
        double[] drawn = new double[4];
        DependencyNetworks.sample(model, 40_000, Budget.defaults())
                .read((states, weight) -> drawn[Grid.index(BOTH, states)] += weight / 40_000);
        assertThat(drawn).containsExactly(joint, within(0.01));
    }
}
