package dev.dnet.lsp.feature;

import com.google.gson.JsonObject;
import dev.dnet.lsp.document.Revision;

/** The results panel's content. */
public final class Panel {
    public static final String RENDER = "dnet.renderResults";

    private Panel() {}

    public static Object render(Revision revision, JsonObject evidence) {
        return revision.version();
    }
}
