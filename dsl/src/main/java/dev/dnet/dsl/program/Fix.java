package dev.dnet.dsl.program;

import dev.dnet.dsl.syntax.Edit;
import java.util.List;

/** Edits to a source that an editor may offer. */
public record Fix(String title, List<Edit> edits) {
    public Fix(String title, Edit edit) {
        this(title, List.of(edit));
    }
}
