package dev.dnet.benchmarks;

import dev.dnet.model.CrossTab;
import dev.dnet.model.Data;
import dev.dnet.model.Definition;
import dev.dnet.model.Grid;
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
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** How near each method's joint comes to a known truth, when the conditionals were estimated or misjudged. */
public final class MethodAccuracy {
    private static final int RUNS = 300;
    private static final List<Variable> SIX = Simulated.binary(6);
    private static final List<Variable> TEN = Simulated.binary(10);
    private static final List<String> METHODS = List.of("ce", "pgs", "lp", "optimal", "markov");

    private MethodAccuracy() {}

    public static void main(String[] arguments) {
        Simulated.print(
                "Total variation distance from the true joint: mean of %d runs (standard error of the difference from ce).",
                RUNS);
        Simulated.print(
                "%-34s%s",
                "conditionals",
                METHODS.stream()
                        .map(name -> String.format(Locale.ROOT, "%17s", name))
                        .collect(Collectors.joining()));
        Function<UniformRandomProvider, double[]> pairwise = random -> Simulated.pairwiseJoint(SIX, random);
        compare("logistic fits, 200 cases", pairwise, fitted(SIX, 200, Regression::logistic));
        compare(
                "logistic fits with AIC, 200 cases",
                pairwise,
                fitted(
                        SIX,
                        200,
                        (child, parents) -> new Regression(
                                child, parents, Regression.Link.LOGISTIC, Regression.Selection.AIC, List.of())));
        compare("learned tables, 200 cases", pairwise, fitted(SIX, 200, Learned::new));
        compare("tables with noise of sd 0.5", pairwise, MethodAccuracy::misjudged);
        compare(
                "logistic fits to hidden classes",
                MethodAccuracy::hiddenClasses,
                fitted(TEN, 20_000, Regression::logistic));
    }

    /** Ten strongly dependent variables, which no pairwise model fits: most cases have few on, and some have many. */
    private static double[] hiddenClasses(UniformRandomProvider random) {
        double[] joint = new double[1 << TEN.size()];
        for (double[] group : new double[][] {{0.6, 0, 0.1}, {0.2, 0.05, 0.95}, {0.2, 0.8, 1}}) {
            double[] on = random.doubles(TEN.size(), group[1], group[2]).toArray();
            for (int x = 0; x < joint.length; x++) {
                int[] states = Grid.states(TEN, x);
                joint[x] += IntStream.range(0, on.length)
                        .mapToDouble(j -> states[j] == 1 ? on[j] : 1 - on[j])
                        .reduce(group[0], (a, b) -> a * b);
            }
        }
        return joint;
    }

    private static BiFunction<double[], UniformRandomProvider, Model> fitted(
            List<Variable> variables, int cases, BiFunction<Variable, List<Variable>, Definition> definition) {
        return (truth, random) -> Simulated.full(variables, definition)
                .data(new CrossTab(variables, Simulated.counts(truth, cases, random)))
                .build();
    }

    /** The true conditionals, each cell's log moved by independent noise, as separate experts might give them. */
    private static Model misjudged(double[] truth, UniformRandomProvider random) {
        Data exact = new Data(List.of(new CrossTab(SIX, truth)));
        ZigguratSampler noise = ZigguratSampler.NormalizedGaussian.of(random);
        return Simulated.full(SIX, (child, parents) -> {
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

    private static void compare(
            String label,
            Function<UniformRandomProvider, double[]> world,
            BiFunction<double[], UniformRandomProvider, Model> modeller) {
        SummaryStatistics first = new SummaryStatistics();
        List<SummaryStatistics> differences =
                Stream.generate(SummaryStatistics::new).limit(METHODS.size()).toList();
        for (int run = 0; run < RUNS; run++) {
            UniformRandomProvider random = Streams.of(0, run);
            double[] truth = world.apply(random);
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
