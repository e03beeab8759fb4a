package dev.dnet.bayes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.answer.Answer;
import dev.dnet.answer.Result;
import dev.dnet.answer.Uncertainty;
import dev.dnet.law.Gammas;
import dev.dnet.model.Cases;
import dev.dnet.model.Model;
import dev.dnet.model.Prior;
import dev.dnet.model.Variable;
import dev.dnet.query.Event;
import dev.dnet.query.Expression;
import dev.dnet.query.Method;
import dev.dnet.query.Probability;
import dev.dnet.run.Streams;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

/**
 * Draws tables from the prior and data from the tables, and counts how often 95% intervals hold the truth. The system
 * property {@code dnet.trials} lengthens the run and prints its figures.
 */
class CalibrationTest {
    private static final int TRIALS = Integer.getInteger("dnet.trials", 500);

    private final Map<String, int[]> tallies = new TreeMap<>();

    @Test
    void intervalsCoverNinetyFivePercent() {
        for (int trial = 0; trial < TRIALS; trial++) {
            for (int cases : new int[] {10, 500}) {
                trial(trial * 2654435761L + cases, cases);
            }
        }
        tallies.forEach((kind, tally) -> {
            double coverage = (double) tally[0] / tally[1];
            if (System.getProperty("dnet.trials") != null) {
                System.out.printf(Locale.ROOT, "%-32s %.1f%% of %d%n", kind, 100 * coverage, tally[1]);
            }
            if (!kind.startsWith("delta")) {
                assertThat(coverage).as(kind).isCloseTo(0.95, within(4 * Math.sqrt(0.95 * 0.05 / tally[1])));
            }
        });
    }

    private void trial(long seed, int cases) {
        var random = new RandomNetworks(seed, 5, 0.6);
        var gammas = new Gammas(Streams.of(seed, 7));
        boolean k2 = random.random.nextBoolean();
        Model truth = random.builder(head -> random.drawn(head, k2 ? 1 : 30.0 / head.tableSize(), gammas))
                .build();
        Cases data = RandomNetworks.sample(truth, cases, seed);
        Function<Cases, Model> learned = given -> random.builder(head -> head)
                .prior(k2 ? Prior.K2 : Prior.bdeu(30))
                .data(given)
                .build();
        Model model = learned.apply(data);
        List<Variable> variables = model.variables();
        Probability query = Probability.of(Event.at(variables.get(0), 0)).given(Event.at(variables.get(1), 0));
        Expression ratio = query.over(query.given(Event.at(variables.get(1), 1)));
        Method draws = Method.of("montecarlo").with("draws", 2000).with("seed", seed);
        var enumeration = Enumeration.of(truth);
        count("exact, " + cases, RandomNetworks.ask(model, query, Method.of("exact")), enumeration.value(query));
        count("montecarlo, " + cases, RandomNetworks.ask(model, query, draws), enumeration.value(query));
        count("montecarlo ratio, " + cases, RandomNetworks.ask(model, ratio, draws), enumeration.value(ratio));
        count("delta, " + cases, RandomNetworks.ask(model, query, Method.of("delta")), enumeration.value(query));
        if (seed % 5 == 0 || System.getProperty("dnet.trials") != null) {
            Answer answer = RandomNetworks.ask(learned.apply(withGaps(data, seed)), query, draws);
            count("montecarlo missing, " + cases, answer, enumeration.value(query));
        }
    }

    /** Each cell is missing with probability 0.2. */
    private static Cases withGaps(Cases complete, long seed) {
        return new Cases() {
            @Override
            public List<Variable> columns() {
                return complete.columns();
            }

            @Override
            public void read(Sink sink) {
                UniformRandomProvider random = Streams.of(seed, 8);
                complete.read((states, weight) -> {
                    for (int i = 0; i < weight; i++) {
                        sink.accept(
                                Arrays.stream(states)
                                        .map(s -> random.nextInt(5) == 0 ? MISSING : s)
                                        .toArray(),
                                1);
                    }
                });
            }
        };
    }

    private void count(String kind, Answer answer, double truth) {
        if (answer.result() instanceof Result.Value value && value.quantity().uncertainty() != null) {
            Uncertainty law = value.quantity().uncertainty();
            // A ratio of two probabilities that the graph makes equal is 1 for certain, and says nothing of coverage.
            if (law.sd() > 1e-9) {
                int[] tally = tallies.computeIfAbsent(kind, key -> new int[2]);
                tally[0] += law.lower() <= truth && truth <= law.upper() ? 1 : 0;
                tally[1]++;
            }
        } else if (kind.startsWith("montecarlo")) {
            throw new AssertionError(kind + ": " + answer.result());
        }
    }
}
