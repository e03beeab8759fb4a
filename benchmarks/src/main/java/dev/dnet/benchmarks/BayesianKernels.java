package dev.dnet.benchmarks;

import dev.dnet.factor.Beliefs;
import dev.dnet.factor.Factor;
import dev.dnet.factor.LaneStore;
import dev.dnet.factor.Lanes;
import dev.dnet.factor.Plan;
import dev.dnet.law.DirichletLanes;
import dev.dnet.law.Gammas;
import dev.dnet.law.Shapes;
import dev.dnet.run.Budget;
import dev.dnet.run.Streams;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The kernels under Bayesian answers: planning, the two passes, a block of lanes, and Dirichlet draws. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class BayesianKernels {
    private static final int VARIABLES = 100;
    private static final int STEP = 4;
    private static final int LANES = 500;

    private final Budget budget = Budget.defaults();
    private final int[] states = IntStream.generate(() -> 3).limit(VARIABLES).toArray();

    /** A strip of a grid. */
    private final Factor[] factors = IntStream.range(STEP, VARIABLES)
            .mapToObj(v -> Factor.of(
                    new int[] {v - STEP, v - 1, v}, Streams.of(1, v).doubles(27).toArray()))
            .toArray(Factor[]::new);

    private final Plan plan = Plan.of(states, factors);
    private final LaneStore store = new LaneStore(LANES);
    private final Lanes lanes = plan.lanes(store, budget);
    private final double[][][] tables = new double[factors.length][27][LANES];
    private final DirichletLanes dirichlets = new DirichletLanes(store);
    private final Gammas single = new Gammas(Streams.of(1, 0));
    private final double[][] parts = new double[2][LANES];
    private final Shapes shapes = new Shapes();
    private final Shapes.Shape[] heavy = {shapes.of(30), shapes.of(70)};
    private final Shapes.Shape[] light = {shapes.of(0.02), shapes.of(0.02)};

    @Setup
    public void start() {
        dirichlets.restart(1);
    }

    @Benchmark
    public Plan planning() {
        return Plan.of(states, factors);
    }

    @Benchmark
    public Factor forwardPass() {
        return plan.total(factors, budget);
    }

    @Benchmark
    public Beliefs bothPasses() {
        return plan.sum(factors, budget).beliefs();
    }

    @Benchmark
    public double[][] blockOfLanes() {
        return lanes.sum(tables);
    }

    @Benchmark
    public double[][] heavyRows() {
        dirichlets.draw(heavy, parts, single, false);
        return parts;
    }

    @Benchmark
    public double[][] lightRows() {
        dirichlets.draw(light, parts, single, false);
        return parts;
    }
}
