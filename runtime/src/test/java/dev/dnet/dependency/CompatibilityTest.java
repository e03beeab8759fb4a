package dev.dnet.dependency;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.Dnet;
import dev.dnet.answer.Result;
import dev.dnet.answer.Verdict;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.model.Logit;
import dev.dnet.model.Model;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import dev.dnet.query.Question;
import dev.dnet.run.Options;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CompatibilityTest {
    private static final Model EXAMPLE_1B = Models.pair(2, 2, new double[] {1, 3, 1, 2}, new double[] {1, 2, 1, 9});

    private static Model typed(int places, double[] first, double[] second) {
        List<Variable> both = Models.variables(2, 2);
        int[] each = {places, places, places, places};
        return Models.network(List.of(
                Table.of(both.get(0), both.subList(1, 2), first, each),
                Table.of(both.get(1), both.subList(0, 1), second, each)));
    }

    @Property(tries = 60, seed = "1")
    void theGapIsTheGreatestOverTheWholeJoint(@ForAll long seed) {
        Model model = Models.random(seed);
        assertThat(Models.compatibility(model).gap()).isCloseTo(new Brute(model).gap(), within(1e-10));
    }

    @Test
    void theWarningGivesBothOddsRatiosAndSitsOnTheCells() {
        List<Finding> findings = Dnet.check(EXAMPLE_1B, Options.defaults());
        assertThat(findings).singleElement().satisfies(finding -> {
            assertThat(finding.detail())
                    .isEqualTo("The odds ratio between X0 = s0 and X1 = s0 is 0.667 here, but 4.5 in p(X1 | X0).");
            assertThat(finding.places())
                    .hasSize(4)
                    .allMatch(place ->
                            place instanceof Place.Cell cell && cell.variable().equals("X0"));
            assertThat(finding.links()).extracting(Finding.Link::place).containsExactly(new Place.Cell("X1", 0, 0));
        });
    }

    @Test
    void decimalsAreGoodToTheirLastPlaceButAtLeastThree() {
        assertThat(Models.compatibility(typed(4, new double[] {0.25, 0.75, 0.3333, 0.6667}, new double[] {
                            0.3333, 0.6667, 0.4286, 0.5714
                        }))
                        .verdict())
                .isEqualTo(Verdict.ROUNDING);
        assertThat(Models.compatibility(typed(4, new double[] {0.25, 0.75, 0.3333, 0.6667}, new double[] {
                            0.3333, 0.6667, 0.4296, 0.5704
                        }))
                        .verdict())
                .isEqualTo(Verdict.INCOMPATIBLE);
        assertThat(Models.compatibility(typed(1, new double[] {0.2, 0.8, 0.3, 0.7}, new double[] {0.3, 0.7, 0.4, 0.6}))
                        .verdict())
                .isEqualTo(Verdict.INCOMPATIBLE);
    }

    @Test
    void interactionsAreThoseOfThePaper() {
        List<Result.Interaction> rows = Dnet.answer(EXAMPLE_1B, new Question.Interactions())
                .as(Result.Interactions.class)
                .rows();
        assertThat(rows.stream()
                        .flatMap(row -> row.values().stream())
                        .mapToDouble(Double::doubleValue)
                        .toArray())
                .containsExactly(new double[] {-0.69, -2.20, -0.41, 1.50}, within(0.005));
    }

    @Test
    void aHundredParentsAreComparedOnTheirCoefficients() {
        List<Variable> variables =
                Models.variables(IntStream.range(0, 101).map(j -> 2).toArray());
        Model model = Models.network(IntStream.range(0, 101)
                .mapToObj(j -> {
                    List<Variable> others = variables.stream()
                            .filter(other -> !other.equals(variables.get(j)))
                            .toList();
                    return new Logit(
                            variables.get(j),
                            others,
                            others.stream()
                                    .map(other -> new Logit.Term(
                                            1,
                                            j == 7 && other.name().equals("X9") ? 0.35 : 0.05,
                                            List.of(new Logit.Indicator(other, 1))))
                                    .toList());
                })
                .toList());
        Result.Compatibility result = Models.compatibility(model);
        assertThat(result.gap()).isCloseTo(0.3, within(1e-12));
        assertThat(result.conflicts())
                .singleElement()
                .extracting(Result.Conflict::variables)
                .isEqualTo(List.of(variables.get(7), variables.get(9)));
    }
}
