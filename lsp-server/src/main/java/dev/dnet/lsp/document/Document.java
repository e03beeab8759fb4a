package dev.dnet.lsp.document;

import dev.dnet.dsl.compile.Compiler;
import dev.dnet.dsl.program.Asked;
import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.program.Input;
import dev.dnet.dsl.program.Location;
import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.run.Crashes;
import dev.dnet.dsl.run.Run;
import dev.dnet.dsl.run.Runner;
import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.model.Model;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** An open document. Each edit starts a new revision, which is checked and then answered in the background. */
public final class Document {
    /** If checking the model takes longer than this, the text's own diagnostics do not wait for it. */
    private static final long PATIENCE_MILLIS = 400;

    /** Queries wait for a pause in the typing. */
    private static final long PAUSE_MILLIS = 80;

    private static final long UPDATE_NANOS = 250_000_000L;

    private final Compiler compiler = Compiler.forEditor();
    private final Executor pool;
    private final Executor answerer;
    private final Listener listener;
    private volatile Revision current;
    private @Nullable Answers answers;
    private List<Input> inputs = List.of();
    private @Nullable List<Diagnostic> published;

    /** Hears of a document's progress. Calls for one document never overlap, and never concern a past revision. */
    public interface Listener {
        void diagnosed(Revision revision, List<Diagnostic> diagnostics);

        /** There are new answers, or the old ones no longer hold. */
        void changed(Revision revision);
    }

    /** Checks run on the {@code pool}. Queries that nobody asked to run take turns on the {@code answerer}. */
    public Document(String uri, int version, Source source, Executor pool, Executor answerer, Listener listener) {
        this.answerer = answerer;
        this.pool = pool;
        this.listener = listener;
        this.current = new Revision(uri, version, source, compiler);
    }

    public Revision current() {
        return current;
    }

    public synchronized void edit(int version, Source source) {
        current.supersede();
        Revision revision = new Revision(current.uri(), version, source, compiler);
        current = revision;
        published = null;
        pool.execute(() -> check(revision));
    }

    /** Starts afresh if a file that the document reads has changed. */
    public synchronized void refreshIfInputsChanged() {
        if (!current.isSuperseded() && inputs.stream().anyMatch(Input::hasChanged)) {
            inputs = List.of();
            dropAnswers();
            edit(current.version(), current.source());
            listener.changed(current);
        }
    }

    public synchronized void close() {
        current.supersede();
        dropAnswers();
    }

    /** Runs a long query to its end, on the calling thread. */
    public void run(String key, DoubleConsumer progress) {
        Revision revision = current;
        revision.answers()
                .ifPresent(known -> revision.program().queries().stream()
                        .filter(asked -> Answers.key(asked).equals(key))
                        .findFirst()
                        .filter(known::start)
                        .ifPresent(asked -> {
                            announce(current);
                            known.finish(asked, progress);
                            announce(current);
                        }));
    }

    public synchronized void cancel(String key) {
        if (answers != null) {
            answers.cancel(key);
        }
    }

    private void check(Revision revision) {
        if (revision.isSuperseded()) {
            return;
        }
        try {
            Program program = revision.program();
            after(PATIENCE_MILLIS, pool).execute(() -> publishText(revision, program));
            watch(revision, program);
            Run run = Runner.checkModel(program, Answers.options(revision::isSuperseded));
            adopt(revision, run);
            announce(revision);
            after(PAUSE_MILLIS, answerer).execute(() -> answer(revision));
        } catch (CancellationException e) {
            // A newer revision has taken over.
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            publish(revision, List.of(new Diagnostic(Crashes.explain(e), new Location(revision.source(), Span.at(0)))));
        }
    }

    private synchronized void watch(Revision revision, Program program) {
        if (!revision.isSuperseded()) {
            if (inputs.stream().anyMatch(Input::hasChanged)) {
                dropAnswers();
            }
            inputs = program.inputs();
        }
    }

    private synchronized void adopt(Revision revision, Run run) {
        if (revision.isSuperseded()) {
            return;
        }
        if (run.sound()) {
            Model model = Objects.requireNonNull(run.program().model());
            if (answers == null || !answers.isFor(model)) {
                dropAnswers();
                answers = new Answers(model);
            }
            answers.keepOnly(run.program());
        }
        revision.setChecked(new Revision.Checked(run, run.sound() ? answers : null));
    }

    private void answer(Revision revision) {
        Answers known = revision.answers().orElse(null);
        long announced = System.nanoTime();
        boolean news = false;
        for (Asked asked : revision.program().queries()) {
            if (known == null || revision.isSuperseded()) {
                return;
            }
            news |= asked.query() != null && known.state(asked) == Answers.State.PENDING;
            known.tryBriefly(asked, revision::isSuperseded);
            if (news && System.nanoTime() - announced > UPDATE_NANOS) {
                announce(revision);
                announced = System.nanoTime();
                news = false;
            }
        }
        if (news) {
            announce(revision);
        }
    }

    private synchronized void publishText(Revision revision, Program program) {
        if (published == null) {
            publish(revision, program.diagnostics());
        }
    }

    private synchronized void announce(Revision revision) {
        revision.run().filter(run -> !revision.isSuperseded()).ifPresent(run -> {
            publish(revision, run.diagnostics());
            listener.changed(revision);
        });
    }

    private synchronized void publish(Revision revision, List<Diagnostic> diagnostics) {
        if (!revision.isSuperseded() && !diagnostics.equals(published)) {
            published = diagnostics;
            listener.diagnosed(revision, diagnostics);
        }
    }

    private void dropAnswers() {
        if (answers != null) {
            answers.abandon();
            answers = null;
        }
    }

    private static Executor after(long millis, Executor executor) {
        return CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, executor);
    }
}
