package dev.dnet.dsl.program;

import dev.dnet.dsl.syntax.Span;
import dev.dnet.query.Query;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One result to compute. A query statement with several methods gives one of these for each.
 *
 * @param name empty if the query has none
 * @param text the question as written, laid out on one line
 * @param location the whole statement
 * @param options where each of the method's options is
 * @param query null if the statement has a {@code fault}, or rests on a part of the model that has one
 */
public record Asked(
        String name,
        String text,
        Location location,
        Map<String, Span> options,
        @Nullable Query query,
        @Nullable Diagnostic fault) {

    public Asked asking(Query compiled, Map<String, Span> optionSpans) {
        return new Asked(name, text, location, optionSpans, compiled, null);
    }

    public Asked failed(@Nullable Diagnostic why) {
        return new Asked(name, text, location, options, null, why);
    }
}
