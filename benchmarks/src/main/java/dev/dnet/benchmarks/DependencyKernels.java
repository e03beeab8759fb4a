package dev.dnet.benchmarks;

import dev.dnet.Dnet;
import dev.dnet.estimate.Estimates;
import dev.dnet.model.CrossTab;
import dev.dnet.model.Model;
import dev.dnet.model.Regression;
import dev.dnet.query.Method;
import dev.dnet.run.Budget;
import dev.dnet.run.Options;
import dev.dnet.run.Streams;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The dependency-network kernels, each on a fresh model so that nothing derived is reused. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class DependencyKernels {
    private final Model binary = Simulated.randomTables(Simulated.binary(10), Streams.of(1, 0));
    private final Model fourStates = Simulated.randomTables(Simulated.variables(4, 4, 4, 4, 4), Streams.of(1, 1));
    private final double[] counts =
            Simulated.counts(Simulated.pairwiseJoint(binary.variables(), Streams.of(1, 2)), 10_000, Streams.of(1, 3));

    private static Model fresh(Model model) {
        return Model.dependencyNetwork(model.name())
                .variables(model.variables())
                .define(model.definitions())
                .build();
    }

    @Benchmark
    public Object check() {
        return Dnet.check(fresh(binary), Options.defaults());
    }

    @Benchmark
    public Object ensemble() {
        return Simulated.joint(fresh(binary), Method.of("ce").with("anchors", 100));
    }

    @Benchmark
    public Object pseudoGibbsExact() {
        return Simulated.joint(fresh(binary), Method.of("pgs"));
    }

    @Benchmark
    public Object pseudoGibbsMillionSweeps() {
        return Simulated.ask(
                        fresh(binary),
                        Simulated.firstGivenSecond(binary.variables()),
                        Method.of("pgs").with("samples", 1_000_000))
                .quantity();
    }

    @Benchmark
    public Object minimaxBinary() {
        return Simulated.joint(fresh(binary), Method.of("lp"));
    }

    @Benchmark
    public Object minimaxFourStates() {
        return Simulated.joint(fresh(fourStates), Method.of("lp"));
    }

    @Benchmark
    public Object leastDivergence() {
        return Simulated.joint(fresh(binary), Method.of("optimal"));
    }

    @Benchmark
    public Object logisticFits() {
        return Estimates.of(
                Simulated.full(binary.variables(), Regression::logistic)
                        .data(new CrossTab(binary.variables(), counts))
                        .build(),
                Budget.defaults());
    }
}
