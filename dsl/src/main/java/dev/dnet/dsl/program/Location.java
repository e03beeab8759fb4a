package dev.dnet.dsl.program;

import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.Span;

/** A stretch of a source. */
public record Location(Source source, Span span) {
    /** Counted from 1. */
    public int line() {
        return source.isMadeUp() ? 1 : source.line(span.start()) + 1;
    }

    /** In characters, counted from 1. */
    public int column() {
        return source.isMadeUp()
                ? 1
                : source.text().codePointCount(span.start() - source.column(span.start()), span.start()) + 1;
    }
}
