package dev.dnet.cli;

import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.finding.Finding;
import dev.dnet.report.text.DiagnosticText;
import dev.dnet.report.text.Style;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Standard output and standard error, in UTF-8. */
final class Terminal {
    private static final long QUIET_NANOS = 1_000_000_000L;
    private static final long REDRAW_NANOS = 100_000_000L;

    private final OutputStream rawOut;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Style style;
    private long nextRedraw;
    private boolean showingProgress;

    /** Standard output takes no more. It is unchecked, since a {@link PrintWriter} would hide anything else. */
    static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1;

        Closed(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** Whether the reader merely stopped reading, as {@code head} does. */
        boolean isBrokenPipe() {
            return String.valueOf(getMessage()).contains("pipe");
        }
    }

    Terminal(OutputStream out, OutputStream err, Style style) {
        this.rawOut = out;
        this.out = new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new Strict(), StandardCharsets.UTF_8), 1 << 16));
        this.err = new PrintWriter(new OutputStreamWriter(err, StandardCharsets.UTF_8), true);
        this.style = style;
    }

    PrintWriter out() {
        clearProgress();
        return out;
    }

    OutputStream rawOut() {
        return rawOut;
    }

    PrintWriter err() {
        clearProgress();
        return err;
    }

    Style style() {
        return style;
    }

    void report(Finding finding) {
        err().print(DiagnosticText.of(finding, style));
        err.flush();
    }

    void report(List<Diagnostic> diagnostics) {
        diagnostics.forEach(diagnostic -> err().println(DiagnosticText.of(diagnostic, style)));
    }

    /** Shows a bar once work has gone on for a second, and only on a terminal. */
    synchronized DoubleConsumer progress() {
        nextRedraw = System.nanoTime() + QUIET_NANOS;
        return Boolean.getBoolean("dnet.terminal") ? this::draw : done -> {};
    }

    private synchronized void draw(double done) {
        long now = System.nanoTime();
        if (now - nextRedraw >= 0) {
            int percent = (int) (100 * Math.min(1, Math.max(0, done)));
            err.print("\r[" + "#".repeat(percent / 4) + " ".repeat(25 - percent / 4) + "] " + percent + "%  ");
            err.flush();
            showingProgress = true;
            nextRedraw = now + REDRAW_NANOS;
        }
    }

    private synchronized void clearProgress() {
        if (showingProgress) {
            err.print("\r" + " ".repeat(34) + "\r");
            err.flush();
            showingProgress = false;
        }
    }

    /** Fails once. After that, output is dropped, so that the failure is not reported twice. */
    private final class Strict extends OutputStream {
        private boolean closed;

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            try {
                if (!closed) {
                    rawOut.write(bytes, offset, length);
                }
            } catch (IOException e) {
                closed = true;
                throw new Closed(e);
            }
        }
    }
}
