package dev.dnet.run;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shares a loop's indices between the calling thread and pooled ones. A loop inside another runs on its own thread. */
final class ParallelLoop<S> {
    private static final ThreadLocal<Boolean> INSIDE = new ThreadLocal<>();

    private static final class Pool {
        static final ExecutorService THREADS = Executors.newCachedThreadPool(job -> {
            Thread thread = new Thread(job, "dnet-worker");
            thread.setDaemon(true);
            return thread;
        });
    }

    private final Budget budget;
    private final int count;
    private final Supplier<S> scratch;
    private final ObjIntConsumer<S> body;
    private final AtomicInteger next = new AtomicInteger();
    private final CountDownLatch unfinished;
    private final boolean nested = INSIDE.get() != null;
    private volatile int failedAt = Integer.MAX_VALUE;
    private volatile @Nullable Throwable failure;

    ParallelLoop(Budget budget, int count, Supplier<S> scratch, ObjIntConsumer<S> body) {
        this.budget = budget;
        this.count = count;
        this.scratch = scratch;
        this.body = body;
        this.unfinished = new CountDownLatch(count);
    }

    void run() {
        int threads = nested ? 1 : Math.min(count, budget.threads());
        for (int i = 1; i < threads; i++) {
            Pool.THREADS.execute(this::work);
        }
        work();
        try {
            unfinished.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        if (failure instanceof Error error) {
            throw error;
        }
    }

    private void work() {
        boolean outermost = !nested && count > 1;
        if (outermost) {
            INSIDE.set(true);
        }
        S own = null;
        for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
            try {
                if (index < failedAt) {
                    budget.check();
                    if (own == null) {
                        own = scratch.get();
                    }
                    body.accept(own, index);
                    if (outermost) {
                        budget.progress(1 - (unfinished.getCount() - 1.0) / count);
                    }
                }
            } catch (RuntimeException | Error thrown) {
                fail(index, thrown);
            }
            unfinished.countDown();
        }
        if (outermost) {
            INSIDE.remove();
        }
    }

    // The lowest index wins, so the error does not depend on the thread count.
    private synchronized void fail(int index, Throwable thrown) {
        if (index < failedAt) {
            failedAt = index;
            failure = thrown;
        }
    }
}
