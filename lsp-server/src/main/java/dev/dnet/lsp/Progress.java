package dev.dnet.lsp;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.WorkDoneProgressReport;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** A progress bar in the editor, with a button to cancel. The work never waits for the editor to show it. */
final class Progress implements AutoCloseable {
    private final Editor editor;
    private final String token;
    private final AtomicInteger shown = new AtomicInteger();
    private final CompletableFuture<Void> begun;

    Progress(Editor editor, String token, String title) {
        this.editor = editor;
        this.token = token;
        WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
        begin.setTitle(title);
        begin.setCancellable(true);
        begin.setPercentage(0);
        begun = editor.showsProgress
                ? editor.client
                        .createProgress(new WorkDoneProgressCreateParams(Either.forLeft(token)))
                        .thenRun(() -> send(begin))
                : new CompletableFuture<>();
    }

    void report(double done) {
        int percent = (int) (100 * Math.min(1, done));
        if (begun.isDone()
                && !begun.isCompletedExceptionally()
                && shown.getAndAccumulate(percent, Math::max) < percent) {
            WorkDoneProgressReport report = new WorkDoneProgressReport();
            report.setPercentage(percent);
            send(report);
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A bar that never began needs no end.
    public void close() {
        begun.thenRun(() -> send(new WorkDoneProgressEnd()));
    }

    private void send(WorkDoneProgressNotification news) {
        editor.client.notifyProgress(new ProgressParams(Either.forLeft(token), Either.forLeft(news)));
    }
}
