package dev.dnet.lsp.document;

import dev.dnet.dsl.compile.Compiler;
import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.run.Run;
import dev.dnet.dsl.syntax.Source;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One state of a document's text and of the files that it reads. Whatever is derived from it never goes stale. */
public final class Revision {
    private static final long WAIT_MILLIS = 1000;

    private final CountDownLatch settled = new CountDownLatch(1);
    private final String uri;
    private final int version;
    private final Source source;
    private final Compiler compiler;
    private volatile @Nullable Program program;
    private volatile @Nullable Checked checked;
    private volatile boolean superseded;

    /** The model's diagnostics, and its answers if it is sound. */
    record Checked(Run run, @Nullable Answers answers) {}

    Revision(String uri, int version, Source source, Compiler compiler) {
        this.uri = uri;
        this.version = version;
        this.source = source;
        this.compiler = compiler;
    }

    public String uri() {
        return uri;
    }

    public int version() {
        return version;
    }

    public Source source() {
        return source;
    }

    /** Compiles on first use, so that a revision which is typed over before anyone asks costs nothing. */
    public synchronized Program program() {
        Program compiled = program;
        if (compiled == null) {
            compiled = compiler.compile(source);
            program = compiled;
        }
        return compiled;
    }

    /** The diagnostics, and the answers that are ready; empty until the model has been checked. */
    public Optional<Run> run() {
        Checked done = checked;
        if (done == null) {
            return Optional.empty();
        }
        Answers answers = done.answers();
        return Optional.of(
                answers == null
                        ? done.run()
                        : done.run().with(answers.outcomes(done.run().program())));
    }

    /** Empty until the model has been checked and found sound. */
    public Optional<Answers> answers() {
        return Optional.ofNullable(checked).map(Checked::answers);
    }

    /** The same, after a short wait for the check: a request often comes right behind the edit that it follows. */
    public Optional<Answers> awaitAnswers() {
        try {
            boolean unused = settled.await(WAIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return answers();
    }

    void setChecked(Checked value) {
        checked = value;
        settled.countDown();
    }

    void supersede() {
        superseded = true;
        settled.countDown();
    }

    public boolean isSuperseded() {
        return superseded;
    }
}
