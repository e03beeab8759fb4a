package dev.dnet.benchmarks;

import dev.dnet.impute.Imputations;
import dev.dnet.law.Categories;
import dev.dnet.model.CaseTable;
import dev.dnet.model.Cases;
import dev.dnet.model.Grid;
import dev.dnet.model.Model;
import dev.dnet.model.Regression;
import dev.dnet.model.Variable;
import dev.dnet.run.Budget;
import dev.dnet.run.Options;
import dev.dnet.run.Streams;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.TDistribution;

/** How often 95% intervals pooled from imputations by Rubin's rules hold the truth, with cells missing at random. */
public final class ImputationCoverage {
    private static final int CASES = 500;
    private static final int RUNS = 1000;
    private static final int IMPUTATIONS = 20;
    private static final List<Variable> VARIABLES = Simulated.binary(4);

    private ImputationCoverage() {}

    public static void main(String[] arguments) {
        int[] covered = new int[3];
        for (int run = 0; run < RUNS; run++) {
            UniformRandomProvider random = Streams.of(0, run);
            double[] joint = Simulated.pairwiseJoint(VARIABLES, random);
            double[] truth = firstTwo(joint);
            Model model = Simulated.full(VARIABLES, Regression::logistic)
                    .data(withGaps(joint, random))
                    .build();
            double[][] tables = new double[IMPUTATIONS + 1][4];
            new Imputations(
                            model,
                            IMPUTATIONS,
                            10,
                            new Budget(Options.defaults().withSeed(run)))
                    .write(row -> {
                        if (row.get(2).startsWith("s") && row.get(3).startsWith("s")) {
                            tables[Integer.parseInt(row.get(0))][
                                    2 * VARIABLES.get(0).find(row.get(2))
                                            + VARIABLES.get(1).find(row.get(3))]++;
                        }
                    });
            List<double[]> completed = List.of(tables).subList(1, tables.length);
            covered[0] += covers(completed, ImputationCoverage::share, ImputationCoverage::shareVariance, share(truth))
                    ? 1
                    : 0;
            covered[1] += covers(
                            completed,
                            ImputationCoverage::logOddsRatio,
                            table -> Arrays.stream(table)
                                    .map(count -> 1 / (count + 0.5))
                                    .sum(),
                            logOddsRatio(Arrays.stream(truth).map(p -> p * 1e12).toArray()))
                    ? 1
                    : 0;
            covered[2] += covers(
                            List.of(tables[0], tables[0]),
                            ImputationCoverage::share,
                            ImputationCoverage::shareVariance,
                            share(truth))
                    ? 1
                    : 0;
        }
        Simulated.print(
                "%d runs of %d cases, %d imputations; X0 and X1 are each missing in 15%% or 50%% of cases, by X2 and X3.",
                RUNS, CASES, IMPUTATIONS);
        Simulated.print("a proportion, pooled             %5.1f%%", 100.0 * covered[0] / RUNS);
        Simulated.print("a log odds ratio, pooled         %5.1f%%", 100.0 * covered[1] / RUNS);
        Simulated.print("the proportion, complete cases   %5.1f%%", 100.0 * covered[2] / RUNS);
    }

    private static Cases withGaps(double[] joint, UniformRandomProvider random) {
        return new CaseTable(new Cases() {
            @Override
            public List<Variable> columns() {
                return VARIABLES;
            }

            @Override
            public void read(Sink sink) {
                for (int i = 0; i < CASES; i++) {
                    int[] states = Grid.states(VARIABLES, Categories.draw(joint, 1, random));
                    for (int j = 0; j < 2; j++) {
                        states[j] = random.nextDouble() < (states[j + 2] == 0 ? 0.15 : 0.5) ? MISSING : states[j];
                    }
                    sink.accept(states, 1);
                }
            }
        });
    }

    private static double[] firstTwo(double[] joint) {
        return IntStream.range(0, 4)
                .mapToDouble(
                        cell -> Arrays.stream(joint, 4 * cell, 4 * cell + 4).sum())
                .toArray();
    }

    private static double share(double[] table) {
        return (table[0] + table[1]) / Arrays.stream(table).sum();
    }

    private static double shareVariance(double[] table) {
        return share(table) * (1 - share(table)) / Arrays.stream(table).sum();
    }

    private static double logOddsRatio(double[] table) {
        return Math.log((table[0] + 0.5) * (table[3] + 0.5) / (table[1] + 0.5) / (table[2] + 0.5));
    }

    private static boolean covers(
            List<double[]> tables,
            ToDoubleFunction<double[]> estimate,
            ToDoubleFunction<double[]> variance,
            double truth) {
        DescriptiveStatistics estimates =
                new DescriptiveStatistics(tables.stream().mapToDouble(estimate).toArray());
        double within = tables.stream().mapToDouble(variance).average().orElseThrow();
        double between = (1 + 1.0 / tables.size()) * estimates.getVariance();
        double freedom = Math.min(CASES, (tables.size() - 1) * Math.pow(1 + within / between, 2));
        return Math.abs(estimates.getMean() - truth)
                <= TDistribution.of(freedom).inverseCumulativeProbability(0.975) * Math.sqrt(within + between);
    }
}
