package dev.dnet.dependency;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.Dnet;
import dev.dnet.answer.Result;
import dev.dnet.answer.Verdict;
import dev.dnet.dependency.network.Vectors;
import dev.dnet.model.Model;
import dev.dnet.query.Method;
import dev.dnet.query.Probability;
import dev.dnet.query.Question;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ZerosTest {
    private static final List<Method> ALLOWING_ZEROS = List.of(Method.of("pgs"), Method.of("lp"), Method.of("optimal"));

    @Test
    void aCycleCanConflictWhereNoOddsRatioDoes() {
        // Arnold and Gokhale's example: the ratios round its six cells multiply to 8.
        Model model =
                Models.pair(3, 3, new double[] {1, 0, 2, 2, 1, 0, 0, 2, 1}, new double[] {1, 1, 0, 0, 1, 1, 1, 0, 1});
        Result.Compatibility result = Models.compatibility(model);
        assertThat(result.verdict()).isEqualTo(Verdict.INCOMPATIBLE);
        assertThat(result.gap()).isCloseTo(Math.log(8), within(1e-12));
        assertThat(Models.error(Models.ask(model, new Question.Joint(), Method.of("ce"))))
                .isEqualTo("zero-cell");
        assertThat(Dnet.answer(model, new Question.Joint()).method()).isEqualTo("optimal");
    }

    @Test
    void aWeakModelGetsItsPassingComponent() {
        Model model =
                Models.pair(3, 3, new double[] {2, 1, 0, 1, 2, 0, 0, 0, 1}, new double[] {1, 1, 0, 1, 1, 0, 0, 0, 1});
        assertThat(Models.compatibility(model))
                .extracting(Result.Compatibility::verdict, Result.Compatibility::unique)
                .containsExactly(Verdict.WEAK, true);
        assertThat(Models.joint(model, null)).containsExactly(0, 0, 0, 0, 0, 0, 0, 0, 1);
    }

    @Test
    void anAnswerThatDependsOnOpenMassIsAnErrorUnderEveryMethod() {
        Model model = Models.conditionalsOf(Models.variables(3, 3), new double[] {1, 3, 0, 2, 5, 0, 0, 0, 4});
        assertThat(Models.compatibility(model))
                .extracting(Result.Compatibility::verdict, Result.Compatibility::unique)
                .containsExactly(Verdict.COMPATIBLE, false);
        Probability first = Probability.of(Models.at(model, 0, 0));
        for (Method method : Arrays.asList(
                null,
                Method.of("pgs"),
                Method.of("pgs").with("samples", 10_000),
                Method.of("lp"),
                Method.of("optimal"))) {
            assertThat(Models.error(Models.ask(model, first, method))).isEqualTo("not-unique");
            assertThat(Models.error(Models.ask(model, new Question.Joint(), method)))
                    .isEqualTo("not-unique");
            assertThat(Models.ask(model, first.given(Models.at(model, 1, 1)), method)
                            .quantity()
                            .value())
                    .isCloseTo(3 / 8.0, within(1e-9));
            assertThat(Models.ask(model, first.over(Probability.of(Models.at(model, 0, 1))), method)
                            .quantity()
                            .value())
                    .isCloseTo(4 / 7.0, within(1e-9));
        }
    }

    @Property(tries = 60, seed = "1")
    void aJointWithZerosIsRecoveredWheneverItIsTheOnlyOne(@ForAll long seed) {
        Random random = new Random(seed);
        double[] joint = Vectors.normalise(IntStream.range(0, 18)
                .mapToDouble(x -> x > 0 && random.nextInt(4) == 0 ? 0 : 1 + random.nextInt(9))
                .toArray());
        Model model = Models.conditionalsOf(Models.variables(2, 3, 3), joint);
        Result.Compatibility result = Models.compatibility(model);
        assertThat(result.verdict()).isIn(Verdict.COMPATIBLE, Verdict.WEAK);
        if (result.unique()) {
            ALLOWING_ZEROS.forEach(method ->
                    assertThat(Models.joint(model, method)).as(method.name()).containsExactly(joint, within(1e-9)));
        }
    }

    @Test
    void aPeriodicChainHasItsLongRunAverage() {
        // X0 copies X1 and X1 opposes X0, so the chain alternates between two cells.
        Model model = Models.pair(2, 2, new double[] {1, 0, 0, 1}, new double[] {0, 1, 1, 0});
        assertThat(Models.compatibility(model).verdict()).isEqualTo(Verdict.INCOMPATIBLE);
        assertThat(Models.joint(model, Method.of("pgs"))).containsExactly(new double[] {0, 0.5, 0.5, 0}, within(1e-12));
    }

    @Test
    void evidenceOfProbabilityZeroIsImpossible() {
        Model model = Models.conditionalsOf(Models.variables(2, 2), new double[] {1, 2, 3, 0});
        Probability question =
                Probability.of(Models.at(model, 0, 1)).given(Models.at(model, 0, 1), Models.at(model, 1, 1));
        ALLOWING_ZEROS.forEach(method ->
                assertThat(Models.error(Models.ask(model, question, method))).isEqualTo("impossible-evidence"));
    }
}
