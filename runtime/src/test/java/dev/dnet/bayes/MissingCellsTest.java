package dev.dnet.bayes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.dnet.Dnet;
import dev.dnet.answer.Uncertainty;
import dev.dnet.finding.Finding;
import dev.dnet.law.Gammas;
import dev.dnet.law.Laws;
import dev.dnet.model.Conditional;
import dev.dnet.model.CrossTab;
import dev.dnet.model.Definition;
import dev.dnet.model.Dirichlet;
import dev.dnet.model.Grid;
import dev.dnet.model.Learned;
import dev.dnet.model.Model;
import dev.dnet.model.Prior;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import dev.dnet.query.Event;
import dev.dnet.query.Method;
import dev.dnet.query.Probability;
import dev.dnet.run.Options;
import dev.dnet.run.Streams;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MissingCellsTest {
    private static final Variable A = Variable.of("A", "a1", "a2");
    private static final Variable B = Variable.of("B", "b1", "b2");

    /** Weighs tables drawn from the prior by the likelihood of the data, which needs no chain at all. */
    @Property(tries = 6, seed = "1")
    void thePosteriorMatchesImportanceSampling(@ForAll long seed) {
        var random = new RandomNetworks(seed, 3, 0.9);
        Model.Builder builder = random.builder(head -> head);
        List<List<Event>> rows = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            Event first = Event.at(random.variable(), i % 4 == 0 ? 1 : 0);
            rows.add(List.of(first));
            builder.data(new CrossTab(List.of(first.variable()), first.weights()));
        }
        Model model = builder.data(new CrossTab(random.variables, new double[(int) Grid.count(random.variables)]))
                .build();
        Probability query = Probability.of(Event.at(random.heads.get(0).child(), 0))
                .given(Event.at(random.heads.get(1).child(), 0));
        var gammas = new Gammas(Streams.of(seed, 0));
        double[] moments = new double[3];
        for (int draw = 0; draw < 6000; draw++) {
            var drawn = new Enumeration(
                    model.variables(),
                    random.heads.stream()
                            .<Conditional>map(head -> random.drawn(head, 1, gammas))
                            .toList());
            double weight = rows.stream().mapToDouble(drawn::mass).reduce(1, (x, y) -> x * y);
            double value = drawn.value(query);
            Arrays.setAll(moments, power -> moments[power] + weight * Math.pow(value, power));
        }
        double mean = moments[1] / moments[0];
        Uncertainty law = Dnet.answer(model, query).quantity().uncertainty();
        assertThat(law.exact()).isFalse();
        assertThat(law.mean()).isCloseTo(mean, within(0.025));
        assertThat(law.sd()).isCloseTo(Math.sqrt(moments[2] / moments[0] - mean * mean), within(0.02));
    }

    /** Under a BDe prior the arc can be reversed, and then the missing variable is a leaf that sums out exactly. */
    @Test
    void aMissingParentMatchesTheReversedNetwork() {
        Model model = Model.bayesianNetwork("Reversed")
                .variables(A, B)
                .define(new Learned(A, List.of()), new Learned(B, List.of(A)))
                .prior(Prior.bdeu(4))
                .data(new CrossTab(List.of(A, B), 30, 10, 20, 40))
                .data(new CrossTab(List.of(B), 250, 50))
                .build();
        Probability margin = Probability.of(Event.at(B, 0));
        for (String method : List.of("montecarlo", "delta")) {
            Uncertainty law = RandomNetworks.ask(model, margin, Method.of(method))
                    .quantity()
                    .uncertainty();
            Uncertainty exact = Laws.ofBeta(302, 102, 0.95, true, "");
            assertThat(law.mean()).isCloseTo(exact.mean(), within(0.003));
            assertThat(law.sd()).isCloseTo(exact.sd(), withinPercentage(8));
        }
        Uncertainty reversed = Dnet.answer(model, Probability.of(Event.at(A, 0)).given(Event.at(B, 0)))
                .quantity()
                .uncertainty();
        assertThat(reversed.sd()).isCloseTo(Laws.ofBeta(31, 21, 0.95, true, "").sd(), withinPercentage(10));
    }

    @Test
    void aGapTooLargeToListIsDrawnThroughAPlan() {
        List<Variable> chain = IntStream.range(0, 9)
                .mapToObj(i -> Variable.of("X" + i, "a", "b"))
                .toList();
        Model.Builder builder =
                Model.bayesianNetwork("Copies").variables(chain).define(new Learned(chain.get(0), List.of()));
        for (int i = 1; i < chain.size(); i++) {
            builder.define(Table.of(chain.get(i), List.of(chain.get(i - 1)), 0, 1, 1, 0));
        }
        Model model = builder.data(new CrossTab(List.of(chain.get(8)), 14, 4)).build();
        assertThat(Dnet.answer(model, Probability.of(Event.at(chain.get(0), 0)))
                        .quantity()
                        .value())
                .isCloseTo(0.75, within(1e-12));
    }

    @Test
    void aHiddenClassWithNothingToTellItsStatesApartGivesNoNumber() {
        List<Variable> signs = IntStream.range(0, 4)
                .mapToObj(i -> Variable.of("S" + i, "a", "b"))
                .toList();
        double[] counts = new double[16];
        counts[0] = 500;
        counts[15] = 300;
        Function<Definition, Model> withFirstSign = first -> Model.bayesianNetwork("Hidden")
                .variables(A)
                .variables(signs)
                .define(new Learned(A, List.of()), first)
                .define(signs.stream()
                        .skip(1)
                        .map(sign -> new Learned(sign, List.of(A)))
                        .toList())
                .data(new CrossTab(signs, counts))
                .build();
        assertThat(Dnet.check(withFirstSign.apply(new Learned(signs.get(0), List.of(A))), Options.defaults()))
                .last()
                .satisfies(finding -> assertThat(finding.message()).contains("nothing else tells its states apart"));
        // These weights are symmetric too, but only the chains can find that out.
        Model even = withFirstSign.apply(new Dirichlet(signs.get(0), List.of(A), 1, 1, 1, 1));
        assertThat(Dnet.check(even, Options.defaults()))
                .extracting(Finding::code)
                .contains("unsettled-missing-data");
    }
}
