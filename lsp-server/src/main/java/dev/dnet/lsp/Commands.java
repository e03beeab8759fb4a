package dev.dnet.lsp;

import com.google.gson.JsonElement;
import dev.dnet.lsp.document.Document;
import dev.dnet.lsp.feature.LiveAnswers;
import dev.dnet.lsp.feature.Panel;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The server's commands. Each takes a document's URI, and then a query's key or the panel's evidence. */
final class Commands implements WorkspaceService {
    static final List<String> ALL = List.of(LiveAnswers.RUN, LiveAnswers.CANCEL, Panel.RENDER);

    private final Supplier<Documents> documents;
    private final Map<String, Runnable> cancellers = new ConcurrentHashMap<>();
    private final AtomicInteger runs = new AtomicInteger();

    Commands(Supplier<Documents> documents) {
        this.documents = documents;
    }

    @Override
    public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
        List<Object> arguments = params.getArguments();
        if (!ALL.contains(params.getCommand()) || arguments == null || arguments.size() != 2) {
            throw new ResponseErrorException(new ResponseError(
                    ResponseErrorCode.InvalidParams, "the commands are " + ALL + ", each with two arguments", null));
        }
        String uri = ((JsonElement) arguments.get(0)).getAsString();
        JsonElement second = (JsonElement) arguments.get(1);
        if (params.getCommand().equals(Panel.RENDER)) {
            return documents.get().read(uri, revision -> Panel.render(revision, second.getAsJsonObject()));
        }
        documents.get().get(uri).ifPresent(document -> {
            if (params.getCommand().equals(LiveAnswers.RUN)) {
                documents.get().pool().execute(() -> run(document, second.getAsString()));
            } else {
                document.cancel(second.getAsString());
            }
        });
        return CompletableFuture.completedFuture(null);
    }

    private void run(Document document, String key) {
        String token = "dnet-" + runs.incrementAndGet();
        cancellers.put(token, () -> document.cancel(key));
        try (Progress progress = new Progress(documents.get().editor(), token, key)) {
            document.run(key, progress::report);
        } finally {
            cancellers.remove(token);
        }
    }

    void cancelProgress(String token) {
        cancellers.getOrDefault(token, () -> {}).run();
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        documents.get().refreshChanged();
    }

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {
        // The server has no settings.
    }
}
