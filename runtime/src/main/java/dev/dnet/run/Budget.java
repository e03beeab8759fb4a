package dev.dnet.run;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** What a long loop may spend: it polls for cancellation, asks before allocating, and borrows threads. */
public final class Budget {
    private final Options options;

    public Budget(Options options) {
        this.options = options;
    }

    public static Budget defaults() {
        return new Budget(Options.defaults());
    }

    public long seed() {
        return options.seed();
    }

    public int threads() {
        return options.threads();
    }

    public long memory() {
        return options.memory();
    }

    /** Ends the run if it was cancelled. */
    public void check() {
        if (options.cancelled().getAsBoolean()) {
            throw new CancellationException();
        }
    }

    public void progress(double fraction) {
        check();
        options.progress().accept(fraction);
    }

    /** Refuses a job that would allocate more than is allowed. Call it before allocating. */
    public void reserve(double bytes, String what) {
        if (bytes > options.memory()) {
            throw new DnetException(
                    DnetException.Reason.OVER_BUDGET,
                    Finding.error(
                            "over-budget",
                            what + " needs " + Words.count(bytes / 1e6) + " MB, and "
                                    + Words.count(options.memory() / 1e6) + " MB is available",
                            "Ask a narrower question, use another method, or give Java more memory with -Xmx."));
        }
    }

    /** The same budget, for a job so brief that a second thread would cost what it saves. */
    public Budget alone() {
        return new Budget(options.withThreads(1));
    }

    /** Runs the body for each index, in any order. For results that ignore the thread count, write them by index. */
    public void parallel(int count, IntConsumer body) {
        parallel(count, () -> body, IntConsumer::accept);
    }

    /** The same, with one scratch object for each thread. */
    public <S> void parallel(int count, Supplier<S> scratch, ObjIntConsumer<S> body) {
        new ParallelLoop<>(this, count, scratch, body).run();
    }
}
