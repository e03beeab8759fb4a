package dev.dnet.run;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/**
 * How to run a query. Only the seed bears on the answer.
 *
 * @param seed for methods that have no {@code seed:} of their own
 * @param memory the most bytes that one job may allocate
 * @param cancelled polled in long loops; once true, the run ends with a {@link CancellationException}
 * @param progress told the fraction done, from any thread
 */
public record Options(long seed, int threads, long memory, BooleanSupplier cancelled, DoubleConsumer progress) {
    public Options {
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be at least 1");
        }
    }

    /** Seed 1, every core, and two thirds of the heap. */
    public static Options defaults() {
        Runtime runtime = Runtime.getRuntime();
        return new Options(1, runtime.availableProcessors(), runtime.maxMemory() / 3 * 2, () -> false, done -> {});
    }

    public Options withSeed(long value) {
        return new Options(value, threads, memory, cancelled, progress);
    }

    public Options withThreads(int value) {
        return new Options(seed, value, memory, cancelled, progress);
    }

    public Options withMemory(long bytes) {
        return new Options(seed, threads, bytes, cancelled, progress);
    }

    public Options withCancellation(BooleanSupplier value) {
        return new Options(seed, threads, memory, value, progress);
    }

    public Options withProgress(DoubleConsumer value) {
        return new Options(seed, threads, memory, cancelled, value);
    }
}
