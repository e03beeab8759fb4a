package dev.dnet.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** As much of an editor as {@link EditorLatency} needs. */
final class LspClient implements LanguageClient, AutoCloseable {
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, CompletableFuture<Long>> awaited = new ConcurrentHashMap<>();
    private final Process process;
    private final LanguageServer server;

    LspClient(String command) throws IOException {
        process = new ProcessBuilder(command, "lsp")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        var launcher = LSPLauncher.createClientLauncher(
                this, process.getInputStream(), process.getOutputStream(), threads, consumer -> consumer);
        var unused = launcher.startListening();
        server = launcher.getRemoteProxy();
        InitializeParams hello = new InitializeParams();
        hello.setCapabilities(new ClientCapabilities());
        server.initialize(hello).join();
    }

    Buffer open(Path file) {
        try {
            return open(file, Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Buffer open(Path file, String text) {
        String uri = file.toUri().toString();
        server.getTextDocumentService()
                .didOpen(
                        new DidOpenTextDocumentParams(new TextDocumentItem(uri, "dnet", 0, "const edit = 0\n" + text)));
        return new Buffer(uri);
    }

    /** The server's heap after a full collection. */
    long liveBytes() throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        byte[] histogram = new ProcessBuilder(jcmd, Long.toString(process.pid()), "GC.class_histogram")
                .start()
                .getInputStream()
                .readAllBytes();
        String text = new String(histogram, StandardCharsets.UTF_8).strip();
        return Long.parseLong(text.substring(text.lastIndexOf(' ') + 1));
    }

    /** An open document, whose first line is a constant that each edit changes. */
    final class Buffer {
        private final String uri;
        private int version;

        private Buffer(String uri) {
            this.uri = uri;
        }

        /** Returns the nanoseconds until the edit's diagnostics came. */
        long edit() {
            CompletableFuture<Long> arrival = new CompletableFuture<>();
            awaited.put(uri + ++version, arrival);
            var change = new TextDocumentContentChangeEvent(
                    new Range(new Position(0, 0), new Position(1, 0)), "const edit = " + version + "\n");
            long start = System.nanoTime();
            server.getTextDocumentService()
                    .didChange(new DidChangeTextDocumentParams(
                            new VersionedTextDocumentIdentifier(uri, version), List.of(change)));
            return arrival.orTimeout(1, TimeUnit.MINUTES).join() - start;
        }

        void runLongQuery() throws InterruptedException {
            while (lenses().isEmpty()) {
                Thread.sleep(100);
            }
            Command run = lenses().get(0).getCommand();
            server.getWorkspaceService()
                    .executeCommand(new ExecuteCommandParams(run.getCommand(), run.getArguments()))
                    .join();
        }

        boolean isRunning() {
            return lenses().stream()
                    .anyMatch(lens -> lens.getCommand().getTitle().startsWith("Cancel"));
        }

        void close() {
            server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri)));
        }

        private List<? extends CodeLens> lenses() {
            return server.getTextDocumentService()
                    .codeLens(new CodeLensParams(new TextDocumentIdentifier(uri)))
                    .join();
        }
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams params) {
        CompletableFuture<Long> arrival = awaited.remove(params.getUri() + params.getVersion());
        if (arrival != null) {
            arrival.complete(System.nanoTime());
        }
    }

    @Override
    public void close() throws IOException {
        process.getOutputStream().close();
        threads.shutdown();
    }

    @Override
    public void telemetryEvent(Object event) {}

    @Override
    public void showMessage(MessageParams message) {}

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        return new CompletableFuture<>();
    }

    @Override
    public void logMessage(MessageParams message) {}
}
