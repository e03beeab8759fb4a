package dev.dnet.benchmarks;

import dev.dnet.Dnet;
import dev.dnet.answer.Result;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.query.Method;
import dev.dnet.query.Question;
import dev.dnet.run.Options;
import dev.dnet.run.Streams;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** How the cost of a sparse dependency network grows from 100 variables to 1,000. */
public final class Scaling {
    private static final int REPEATS = 3;

    private Scaling() {}

    public static void main(String[] arguments) {
        Simulated.print(
                "Seconds, the least of %d runs on fresh models. A ladder suits exact inference; a tangle has to be sampled.",
                REPEATS);
        Simulated.print("%-26s %8s %8s %6s", "job", "100", "1,000", "ratio");
        Question marginals = new Question.Marginals(List.of());
        for (boolean tangle : new boolean[] {false, true}) {
            String shape = tangle ? "tangle: " : "ladder: ";
            time(shape + "check", tangle, model -> Dnet.check(model, Options.defaults()));
            time(
                    shape + "marginals",
                    tangle,
                    model -> Simulated.ask(model, marginals, null).as(Result.Marginals.class));
            time(
                    shape + "marginals by pgs",
                    tangle,
                    model -> Simulated.ask(model, marginals, Method.of("pgs").with("samples", 40_000))
                            .as(Result.Marginals.class));
        }
        time(
                "ladder: marginals by ce",
                false,
                model -> Simulated.ask(model, marginals, Method.of("ce")).as(Result.Marginals.class));
    }

    private static void time(String label, boolean tangle, Consumer<Model> job) {
        double large = seconds(1000, tangle, job);
        double small = seconds(100, tangle, job);
        Simulated.print("%-26s %8.3f %8.3f %6.1f", label, small, large, large / small);
    }

    private static double seconds(int count, boolean tangle, Consumer<Model> job) {
        return IntStream.range(0, REPEATS)
                .mapToDouble(run -> {
                    Model model = sparse(count, tangle, Streams.of(count, run));
                    long start = System.nanoTime();
                    job.accept(model);
                    return (System.nanoTime() - start) / 1e9;
                })
                .min()
                .orElseThrow();
    }

    /** Each variable has three or four parents: its neighbours, and in a tangle one from anywhere. */
    private static Model sparse(int count, boolean tangle, UniformRandomProvider random) {
        List<Variable> variables = Simulated.binary(count);
        Model.Builder builder = Model.dependencyNetwork("Sparse").variables(variables);
        for (int j = 0; j < count; j++) {
            int own = j;
            List<Variable> parents = IntStream.of(j - 2, j - 1, j + 2, tangle ? random.nextInt(count) : j + 1)
                    .filter(v -> v >= 0 && v < count && v != own)
                    .distinct()
                    .mapToObj(variables::get)
                    .toList();
            builder.define(Simulated.randomTable(variables.get(j), parents, random));
        }
        return builder.build();
    }
}
