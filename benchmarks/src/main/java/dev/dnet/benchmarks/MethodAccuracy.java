package dev.dnet.benchmarks;

import dev.dnet.model.CrossTab;
import dev.dnet.model.Data;
import dev.dnet.model.Definition;
import dev.dnet.model.Learned;
import dev.dnet.model.Model;
import dev.dnet.model.Regression;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import dev.dnet.query.Method;
import dev.dnet.run.Budget;
import dev.dnet.run.Streams;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** How near each method's joint comes to a known truth, when the conditionals were estimated or misjudged. */
public final class MethodAccuracy {
    private static final int RUNS = 300;
    private static final List<Variable> VARIABLES = Simulated.binary(6);
    private static final List<String> METHODS = List.of("ce", "pgs", "lp", "optimal", "markov");

    private MethodAccuracy() {}

    public static void main(String[] arguments) {
        Simulated.print(
                "Total variation distance from the true joint of 6 binary variables: mean of %d runs (standard error of the difference from ce).",
                RUNS);
        Simulated.print(
                "%-34s%s",
                "conditionals",
                METHODS.stream()
                        .map(name -> String.format(Locale.ROOT, "%17s", name))
                        .collect(Collectors.joining()));
        compare("logistic fits, 200 cases", fitted(200, Regression::logistic));
        compare(
                "logistic fits with AIC, 200 cases",
                fitted(
                        200,
                        (child, parents) -> new Regression(
                                child, parents, Regression.Link.LOGISTIC, Regression.Selection.AIC, List.of())));
        compare(
                "logistic fits with BIC, 2000 cases",
                fitted(
                        2000,
                        (child, parents) -> new Regression(
                                child, parents, Regression.Link.LOGISTIC, Regression.Selection.BIC, List.of())));
        compare("learned tables, 200 cases", fitted(200, Learned::new));
        compare("tables with noise of sd 0.5", MethodAccuracy::misjudged);
    }

    private static BiFunction<double[], UniformRandomProvider, Model> fitted(
            int cases, BiFunction<Variable, List<Variable>, Definition> definition) {
        return (truth, random) -> Simulated.full(VARIABLES, definition)
                .data(new CrossTab(VARIABLES, Simulated.counts(truth, cases, random)))
                .build();
    }

    /** The true conditionals, each cell's log moved by independent noise, as separate experts might give them. */
    private static Model misjudged(double[] truth, UniformRandomProvider random) {
        Data exact = new Data(List.of(new CrossTab(VARIABLES, truth)));
        ZigguratSampler noise = ZigguratSampler.NormalizedGaussian.of(random);
        return Simulated.full(VARIABLES, (child, parents) -> {
                    double[] cells = exact.counts(List.of(new Learned(child, parents).family()), Budget.defaults())
                            .get(0)
                            .cells();
                    return Table.ofWeights(
                            child,
                            parents,
                            Arrays.stream(cells)
                                    .map(cell -> cell * Math.exp(0.5 * noise.sample()))
                                    .toArray());
                })
                .build();
    }

    private static void compare(String label, BiFunction<double[], UniformRandomProvider, Model> modeller) {
        SummaryStatistics first = new SummaryStatistics();
        List<SummaryStatistics> differences =
                Stream.generate(SummaryStatistics::new).limit(METHODS.size()).toList();
        for (int run = 0; run < RUNS; run++) {
            UniformRandomProvider random = Streams.of(0, run);
            double[] truth = Simulated.pairwiseJoint(VARIABLES, random);
            Model model = modeller.apply(truth, random);
            double[] distances = METHODS.stream()
                    .map(name -> Simulated.joint(model, Method.of(name)).cells())
                    .mapToDouble(cells -> IntStream.range(0, truth.length)
                                    .mapToDouble(x -> Math.abs(cells.get(x).value() - truth[x]))
                                    .sum()
                            / 2)
                    .toArray();
            first.addValue(distances[0]);
            IntStream.range(0, distances.length).forEach(m -> differences.get(m).addValue(distances[m] - distances[0]));
        }
        Simulated.print(
                "%-34s%s",
                label,
                differences.stream()
                        .map(difference -> String.format(
                                Locale.ROOT,
                                "  %.4f (%.4f)",
                                first.getMean() + difference.getMean(),
                                difference.getStandardDeviation() / Math.sqrt(RUNS)))
                        .collect(Collectors.joining()));
    }
}
