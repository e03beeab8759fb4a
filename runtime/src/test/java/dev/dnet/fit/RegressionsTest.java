package dev.dnet.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.answer.Result;
import dev.dnet.dependency.Models;
import dev.dnet.model.Cases;
import dev.dnet.model.CrossTab;
import dev.dnet.model.Data;
import dev.dnet.model.Regression;
import dev.dnet.model.Variable;
import dev.dnet.run.Budget;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The reference values are R's: glm, nnet::multinom, MASS::polr and MASS::stepAIC. */
class RegressionsTest {
    private static final List<Variable> ALL = Models.variables(3, 2, 2, 3);
    private static final Variable A = ALL.get(0);
    private static final Variable B = ALL.get(1);
    private static final Variable C = ALL.get(2);
    private static final Variable Y = ALL.get(3);
    private static final Cases TABLE = new CrossTab(
            ALL, 9, 5, 7, 10, 6, 3, 11, 10, 10, 12, 6, 11, 7, 10, 6, 3, 11, 7, 4, 15, 9, 5, 16, 10, 6, 3, 11, 7, 4, 12,
            3, 8, 19, 4, 9, 15);

    private static Fit fit(Regression regression, Cases cases) {
        return Regressions.fit(List.of(regression), new Data(List.of(cases)), Budget.defaults())
                .get(0);
    }

    private static Regression ofY(Regression.Link link, Regression.Selection selection, Variable... keep) {
        return new Regression(Y, List.of(A, B, C), link, selection, List.of(keep));
    }

    private static void matches(Regression regression, double[] estimates, double[] errors) {
        List<Result.Coefficient> rows = fit(regression, TABLE).coefficients().rows();
        assertThat(rows.stream().mapToDouble(Result.Coefficient::estimate).toArray())
                .containsExactly(estimates, within(2e-6));
        assertThat(rows.stream().mapToDouble(Result.Coefficient::standardError).toArray())
                .containsExactly(errors, within(2e-5));
    }

    private static List<String> notes(Regression regression, Cases cases) {
        Fit fit = fit(regression, cases);
        assertThat(fit.coefficients().rows())
                .allMatch(row -> Math.abs(row.estimate()) < 20 && row.standardError() < 20);
        return fit.findings().stream()
                .map(note -> note.code() + ": " + note.message())
                .toList();
    }

    @Test
    void logistic() {
        matches(
                Regression.logistic(B, List.of(A, C, Y)),
                new double[] {0.042311, -0.269967, -0.249098, 0.015967, 0.641025, 0.617293},
                new double[] {0.280336, 0.298691, 0.299452, 0.234900, 0.312901, 0.301771});
    }

    @Test
    void multinomial() {
        matches(
                ofY(Regression.Link.LOGISTIC, Regression.Selection.NONE),
                new double[] {
                    -0.802458, 1.491481, 0.664846, 0.640820, -0.037041, -0.606287, 0.868783, 1.393018, 0.616803,
                    -0.126092
                },
                new double[] {
                    0.345815, 0.368580, 0.394255, 0.312912, 0.309176, 0.330656, 0.377843, 0.355895, 0.301763, 0.298900
                });
    }

    @Test
    void ordinal() {
        matches(
                ofY(Regression.Link.ORDINAL, Regression.Selection.NONE),
                new double[] {0.545909, 1.202998, 0.375433, -0.096022, -0.312734, 1.214558},
                new double[] {0.258936, 0.278586, 0.218912, 0.215035, 0.258201, 0.268041});
    }

    @Test
    void selectionDropsWholeVariables() {
        assertThat(fit(ofY(Regression.Link.LOGISTIC, Regression.Selection.AIC), TABLE)
                        .coefficients()
                        .dropped())
                .containsExactly(C);
        assertThat(fit(ofY(Regression.Link.LOGISTIC, Regression.Selection.BIC), TABLE)
                        .coefficients()
                        .dropped())
                .containsExactly(B, C);
        assertThat(fit(ofY(Regression.Link.LOGISTIC, Regression.Selection.BIC, C), TABLE)
                        .coefficients()
                        .dropped())
                .containsExactly(B);
    }

    @Test
    void awkwardDataGiveAFiniteFitWithANote() {
        Regression onC = Regression.logistic(B, List.of(C));
        assertThat(notes(onC, new CrossTab(List.of(C, B), 5, 0, 3, 4)))
                .singleElement()
                .asString()
                .startsWith("separation: X2 separates");
        assertThat(notes(onC, new CrossTab(List.of(C, B), 5, 0, 3, 0)))
                .singleElement()
                .asString()
                .startsWith("separation: no case has X1 = s1");
        assertThat(notes(onC, new CrossTab(List.of(C, B), 0, 0, 3, 4)))
                .singleElement()
                .asString()
                .endsWith("has X2 = s0");
        Variable copy = Variable.of("Copy", "no", "yes");
        Regression onBoth = Regression.logistic(B, List.of(C, copy));
        assertThat(notes(onBoth, new CrossTab(List.of(C, copy, B), 5, 2, 0, 0, 0, 0, 3, 4)))
                .singleElement()
                .asString()
                .endsWith("determine Copy = yes");
        // No margin has an empty cell here: only the two parents together separate.
        assertThat(notes(onBoth, new CrossTab(List.of(C, copy, B), 5, 0, 2, 2, 2, 3, 0, 4)))
                .singleElement()
                .asString()
                .startsWith("separation");
        assertThat(notes(onBoth, new CrossTab(List.of(C, copy, B), 1, 0, 0, 0, 0, 0, 0, 1)))
                .singleElement()
                .asString()
                .contains("3 coefficients for 2 cases");
    }

    @Test
    void aParentIsEstimatedOnceTheOneThatDeterminedItIsDropped() {
        // The three sites lie in two regions, and only the region matters: the odds are 1/2 and 2.
        Cases cases = new CrossTab(List.of(A, C, B), 20, 10, 0, 0, 20, 10, 0, 0, 0, 0, 20, 40);
        Result.Coefficients kept = fit(
                        new Regression(
                                B, List.of(A, C), Regression.Link.LOGISTIC, Regression.Selection.BIC, List.of(C)),
                        cases)
                .coefficients();
        assertThat(kept.dropped()).containsExactly(A);
        assertThat(kept.rows().get(1).oddsRatio()).isCloseTo(4, within(1e-9));
    }

    @Test
    void hugeCountsAreNotTakenForSeparation() {
        Fit fit = fit(Regression.logistic(B, List.of(C)), new CrossTab(List.of(B, C), 1e9, 2e9, 1, 6));
        assertThat(fit.findings()).isEmpty();
        assertThat(fit.coefficients().rows().get(1).oddsRatio()).isCloseTo(3, within(1e-5));
    }

    @Test
    void anOrdinalStateThatIsNeverSeenIsAnError() {
        assertThatThrownBy(() -> fit(
                        new Regression(Y, List.of(B), Regression.Link.ORDINAL, Regression.Selection.NONE, List.of()),
                        new CrossTab(List.of(B, Y), 3, 0, 2, 1, 0, 5)))
                .hasMessageContaining("no case has X3 = s1");
    }

    @Test
    void aFitIsKeptWithItsData() {
        Data data = new Data(List.of(TABLE));
        Supplier<Fit> fit = () -> Regressions.fit(List.of(Regression.logistic(B, List.of(A))), data, Budget.defaults())
                .get(0);
        assertThat(fit.get()).isSameAs(fit.get());
    }
}
