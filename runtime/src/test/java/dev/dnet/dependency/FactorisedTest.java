package dev.dnet.dependency;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.Dnet;
import dev.dnet.answer.Quantity;
import dev.dnet.dependency.ce.Anchors;
import dev.dnet.dependency.ce.DenseEnsemble;
import dev.dnet.dependency.ce.FactorisedEnsemble;
import dev.dnet.dependency.ce.Weighting;
import dev.dnet.dependency.joint.Ask;
import dev.dnet.dependency.joint.Joint;
import dev.dnet.dependency.joint.Reading;
import dev.dnet.dependency.learning.Learning;
import dev.dnet.dependency.network.Network;
import dev.dnet.model.CaseTable;
import dev.dnet.model.Cases;
import dev.dnet.model.Logit;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.query.Evidence;
import dev.dnet.query.Likelihood;
import dev.dnet.query.Method;
import dev.dnet.query.Probability;
import dev.dnet.query.Question;
import dev.dnet.run.Budget;
import dev.dnet.run.Options;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FactorisedTest {
    private static double[] numbers(Reading reading, Joint joint) {
        return reading.from(joint).stream()
                .flatMapToDouble(number -> DoubleStream.of(
                        number.value(),
                        number.sampling() == null ? 0 : number.sampling().standardError()))
                .toArray();
    }

    @Property(tries = 15, seed = "1")
    void factorisedAndDenseAnswersAgree(@ForAll long seed) {
        Model model = Models.random(new Random(seed), 0.25, 2, 3, 2, 3, 2, 2, 3);
        Budget budget = Budget.defaults();
        Network network = Learning.of(model, budget).mean();
        List<Variable> v = model.variables();
        List<Evidence> evidence = List.of(Models.at(model, 1, 2), new Likelihood(v.get(3), 1, 0, 4));
        Anchors anchors = Anchors.of(network, Method.of("ce").with("anchors", 10), seed);
        Joint markov = DependencyNetworks.joint(model, Method.of("markov"), budget);
        for (Reading reading : List.of(
                Reading.of(model, new Question.Marginals(evidence)),
                Reading.of(
                        model,
                        new Question.Distribution(
                                List.of(v.get(6), v.get(1)),
                                List.of(Models.at(model, 2, 0)),
                                List.of(v.get(0)),
                                evidence)),
                Reading.of(
                        model,
                        Probability.of(Models.at(model, 4, 1))
                                .over(new Probability(List.of(Models.at(model, 5, 0)), evidence))))) {
            assertThat(numbers(reading, new FactorisedEnsemble(network, anchors, Weighting.G2, budget)))
                    .containsExactly(
                            numbers(reading, new DenseEnsemble(network, anchors, Weighting.G2, budget)), within(1e-8));
            assertThat(numbers(reading, markov)).containsExactly(numbers(reading, markov.dense()), within(1e-11));
        }
        Ask ask = Ask.of(model, evidence, List.of());
        assertThat(markov.explain(ask).probability())
                .isCloseTo(markov.dense().explain(ask).probability(), within(1e-11));
        int[] partial = {1, Cases.MISSING, 0, 2, Cases.MISSING, 1, Cases.MISSING};
        int[] empty = {-1, -1, -1, -1, -1, -1, -1};
        assertThat(markov.logMasses().applyAsDouble(partial)
                        - markov.logMasses().applyAsDouble(empty))
                .isCloseTo(markov.dense().logMasses().applyAsDouble(partial), within(1e-10));
    }

    private static Model coupled(int count, double intercept, double coupling) {
        List<Variable> variables =
                Models.variables(IntStream.range(0, count).map(j -> 2).toArray());
        return Models.network(variables.stream()
                .map(child -> {
                    List<Variable> others = variables.stream()
                            .filter(other -> !other.equals(child))
                            .toList();
                    return new Logit(
                            child,
                            others,
                            Stream.concat(
                                            Stream.of(new Logit.Term(1, intercept, List.of())),
                                            others.stream()
                                                    .map(other -> new Logit.Term(
                                                            1, coupling, List.of(new Logit.Indicator(other, 1)))))
                                    .toList());
                })
                .toList());
    }

    @Test
    void chainsStuckInTwoModesGiveNoCases() {
        Cases cases = Dnet.sample(coupled(40, -9.75, 0.5), 10, Options.defaults());
        assertThatThrownBy(() -> new CaseTable(cases)).hasMessageContaining("the chains disagree");
    }

    @Test
    void aNetworkTooWideForExactInferenceIsSampled() {
        // Equal couplings: the mass of a case depends only on how many variables are on.
        int count = 40;
        Model model = coupled(count, 0, -0.05);
        double total = 0;
        double on = 0;
        double ways = 1;
        for (int k = 0; k <= count; k++) {
            total += ways * Math.exp(-0.05 * k * (k - 1) / 2);
            on += ways * Math.exp(-0.05 * k * (k - 1) / 2) * k / count;
            ways *= (count - k) / (k + 1.0);
        }
        Probability question = Probability.of(Models.at(model, 0, 1));
        Quantity sampled = Dnet.answer(model, question).quantity();
        assertThat(sampled.value())
                .isCloseTo(on / total, within(4 * sampled.sampling().standardError()));
        assertThat(Models.error(Models.ask(model, question, Method.of("ce")))).isEqualTo("too-large");
    }
}
