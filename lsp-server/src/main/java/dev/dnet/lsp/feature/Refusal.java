package dev.dnet.lsp.feature;

import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Declines a request, with a reason that the editor shows. */
final class Refusal extends ResponseErrorException {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
        super(new ResponseError(ResponseErrorCode.RequestFailed, reason, null));
    }
}
