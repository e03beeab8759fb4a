package dev.dnet.benchmarks;

import dev.dnet.answer.Divergences;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.query.Method;
import dev.dnet.run.Streams;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** Repeats the two simulations of the canonical-ensembles paper: section 3.1 and Table 2. */
public final class EnsemblePaper {
    private static final int MODELS = 100;
    private static final List<String> MEASURES = List.of("G2", "N2", "F2");

    private EnsemblePaper() {}

    public static void main(String[] arguments) {
        long start = System.nanoTime();
        pairs();
        tenVariables();
        Simulated.print(
                "%nA joint with a zero cell has an infinite G2, and is left out where fewer than 100 models are shown. Done in %.1f s.",
                (System.nanoTime() - start) / 1e9);
    }

    private static void pairs() {
        List<Variable> variables = Simulated.variables(3, 4);
        double[][] baseline = divergences(
                variables,
                Method.of("pgs")
                        .with("scan", List.of(variables.get(1), variables.get(0)))
                        .with("samples", 100_000));
        Simulated.print(
                "Section 3.1: %d random 3 by 4 pairs. Mean reduction in divergence against pgs(scan: [Y, X], samples: 100000).",
                MODELS);
        Simulated.print("%-10s %8s %8s %8s %7s", "method", "G2", "N2", "F2", "models");
        for (String name : List.of("lp", "ce", "markov", "optimal")) {
            double[][] own = divergences(variables, Method.of(name));
            int[] finite = IntStream.range(0, MODELS)
                    .filter(m -> Double.isFinite(own[0][m] + baseline[0][m]))
                    .toArray();
            IntToDoubleFunction reduction = measure -> Arrays.stream(finite)
                    .mapToDouble(m -> 100 * (1 - own[measure][m] / baseline[measure][m]))
                    .average()
                    .orElseThrow();
            Simulated.print(
                    "%-10s %7.1f%% %7.1f%% %7.1f%% %7d",
                    name,
                    reduction.applyAsDouble(0),
                    reduction.applyAsDouble(1),
                    reduction.applyAsDouble(2),
                    finite.length);
        }
    }

    private static void tenVariables() {
        Simulated.print("%nTable 2: %d random networks of 10 binary variables.", MODELS);
        Simulated.print(
                "%-22s %-7s %8s %7s %8s %8s %8s %7s %9s",
                "method", "measure", "mean", "sd", "lower q", "median", "upper q", "models", "ms/model");
        for (Method method : List.of(
                Method.of("pgs").with("samples", 1_000_000),
                Method.of("pgs"),
                Method.of("lp"),
                Method.of("ce").with("anchors", 100),
                Method.of("markov"),
                Method.of("optimal"))) {
            long start = System.nanoTime();
            double[][] values = divergences(Simulated.binary(10), method);
            double milliseconds = (System.nanoTime() - start) / 1e6 / MODELS;
            for (int measure = 0; measure < values.length; measure++) {
                DescriptiveStatistics summary = new DescriptiveStatistics(
                        Arrays.stream(values[measure]).filter(Double::isFinite).toArray());
                Simulated.print(
                        "%-22s %-7s %8.1f %7.1f %8.1f %8.1f %8.1f %7d %9.1f",
                        method,
                        MEASURES.get(measure),
                        summary.getMean(),
                        summary.getStandardDeviation(),
                        summary.getPercentile(25),
                        summary.getPercentile(50),
                        summary.getPercentile(75),
                        summary.getN(),
                        milliseconds);
            }
        }
    }

    /** By measure, then by model. Every method gets the same models. */
    private static double[][] divergences(List<Variable> variables, Method method) {
        double[][] values = new double[MEASURES.size()][MODELS];
        for (int m = 0; m < MODELS; m++) {
            Model model = Simulated.randomTables(variables, Streams.of(variables.size(), m));
            Divergences own = Objects.requireNonNull(
                            Simulated.joint(model, method.with("seed", m)).discrepancy())
                    .conditionals();
            values[0][m] = own.g2();
            values[1][m] = own.n2();
            values[2][m] = own.f2();
        }
        return values;
    }
}
