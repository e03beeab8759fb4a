package dev.dnet.lsp;

import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageClient;

/** An editor. The one message beyond the standard goes only to a client that has asked for it, for its results panel. */
public interface DnetClient extends LanguageClient {
    @JsonNotification("dnet/resultsChanged")
    void resultsChanged(VersionedTextDocumentIdentifier document);
}
