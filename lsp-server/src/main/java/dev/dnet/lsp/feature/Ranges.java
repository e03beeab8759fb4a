package dev.dnet.lsp.feature;

import dev.dnet.dsl.syntax.Edit;
import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.lsp.document.Revision;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** Converts between offsets in a source and the protocol's lines and UTF-16 columns. */
public final class Ranges {
    private Ranges() {}

    public static int offset(Source source, Position position) {
        return source.offset(position.getLine(), position.getCharacter());
    }

    public static Span span(Source source, Range range) {
        int start = offset(source, range.getStart());
        return new Span(start, Math.max(start, offset(source, range.getEnd())));
    }

    public static Position position(Source source, int offset) {
        return new Position(source.line(offset), source.column(offset));
    }

    static Range range(Source source, Span span) {
        return new Range(position(source, span.start()), position(source, span.end()));
    }

    static Location location(Revision revision, Span span) {
        return new Location(revision.uri(), range(revision.source(), span));
    }

    static TextEdit edit(Source source, Edit edit) {
        return new TextEdit(range(source, edit.span()), edit.textFor(source));
    }

    static WorkspaceEdit edits(Revision revision, List<Edit> edits) {
        return new WorkspaceEdit(Map.of(
                revision.uri(),
                edits.stream().map(edit -> edit(revision.source(), edit)).toList()));
    }
}
