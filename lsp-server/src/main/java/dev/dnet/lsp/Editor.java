package dev.dnet.lsp;

import com.google.gson.JsonObject;
import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.lsp.document.Document;
import dev.dnet.lsp.document.Revision;
import dev.dnet.lsp.feature.Diagnostics;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The client, and what it has said that it can do. */
final class Editor implements Document.Listener {
    final DnetClient client;
    final boolean snippets;
    final boolean resolvesEdits;
    final boolean showsProgress;
    final boolean nestsSymbols;
    final boolean showsDisabledActions;
    private final boolean checksVersions;
    private final boolean refreshesHints;
    private final boolean refreshesLenses;
    private final boolean hasPanel;

    Editor(DnetClient client, InitializeParams hello) {
        this.client = client;
        Optional<ClientCapabilities> can = Optional.ofNullable(hello.getCapabilities());
        snippets = can.map(all -> all.getTextDocument())
                .map(text -> text.getCompletion())
                .map(completion -> completion.getCompletionItem())
                .map(item -> item.getSnippetSupport())
                .orElse(false);
        resolvesEdits = can.map(all -> all.getTextDocument())
                .map(text -> text.getCodeAction())
                .map(actions -> actions.getResolveSupport())
                .map(support -> support.getProperties().contains("edit"))
                .orElse(false);
        nestsSymbols = can.map(all -> all.getTextDocument())
                .map(text -> text.getDocumentSymbol())
                .map(symbols -> symbols.getHierarchicalDocumentSymbolSupport())
                .orElse(false);
        showsDisabledActions = can.map(all -> all.getTextDocument())
                .map(text -> text.getCodeAction())
                .map(actions -> actions.getDisabledSupport())
                .orElse(false);
        checksVersions = can.map(all -> all.getWorkspace())
                .map(workspace -> workspace.getWorkspaceEdit())
                .map(edits -> edits.getDocumentChanges())
                .orElse(false);
        showsProgress = can.map(all -> all.getWindow())
                .map(window -> window.getWorkDoneProgress())
                .orElse(false);
        refreshesHints = can.map(all -> all.getWorkspace())
                .map(workspace -> workspace.getInlayHint())
                .map(hints -> hints.getRefreshSupport())
                .orElse(false);
        refreshesLenses = can.map(all -> all.getWorkspace())
                .map(workspace -> workspace.getCodeLens())
                .map(lenses -> lenses.getRefreshSupport())
                .orElse(false);
        hasPanel = hello.getInitializationOptions() instanceof JsonObject options && options.has("resultsPanel");
    }

    /** Ties an edit to the text that it was made for, so that the editor refuses it once that text has changed. */
    WorkspaceEdit versioned(Revision revision, WorkspaceEdit edit) {
        if (!checksVersions) {
            return edit;
        }
        TextDocumentEdit change = new TextDocumentEdit(
                new VersionedTextDocumentIdentifier(revision.uri(), revision.version()),
                edit.getChanges().values().stream()
                        .flatMap(List::stream)
                        .map(Either::<TextEdit, SnippetTextEdit>forLeft)
                        .toList());
        return new WorkspaceEdit(List.of(Either.forLeft(change)));
    }

    CodeAction versioned(Revision revision, CodeAction action) {
        if (action.getEdit() != null) {
            action.setEdit(versioned(revision, action.getEdit()));
        }
        return action;
    }

    @Override
    public void diagnosed(Revision revision, List<Diagnostic> diagnostics) {
        client.publishDiagnostics(new PublishDiagnosticsParams(
                revision.uri(),
                diagnostics.stream()
                        .map(diagnostic -> Diagnostics.of(revision, diagnostic))
                        .toList(),
                revision.version()));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing depends on the client's reply to a refresh.
    public void changed(Revision revision) {
        if (refreshesHints) {
            client.refreshInlayHints();
        }
        if (refreshesLenses) {
            client.refreshCodeLenses();
        }
        if (hasPanel) {
            client.resultsChanged(new VersionedTextDocumentIdentifier(revision.uri(), revision.version()));
        }
    }
}
