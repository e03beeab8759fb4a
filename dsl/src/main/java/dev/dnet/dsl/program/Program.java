package dev.dnet.dsl.program;

import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.Tokens;
import dev.dnet.model.Model;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A compiled source. Nothing has been counted, fitted or answered yet.
 *
 * @param model null if the text has an error outside its queries
 * @param expectations by the name of their query
 * @param diagnostics what is wrong with the text, or worth a word
 * @param inputs the other files that it reads, whether or not they could be read
 */
public record Program(
        Tokens tokens,
        Model.Kind kind,
        @Nullable Model model,
        List<Asked> queries,
        Map<String, List<Expectation>> expectations,
        List<Diagnostic> diagnostics,
        List<Input> inputs,
        SourceMap map,
        Symbols symbols) {

    public Source source() {
        return tokens.source();
    }

    /** This program with no model, for the given reason. */
    public Program failed(Diagnostic why) {
        return new Program(tokens, kind, null, List.of(), Map.of(), List.of(why), inputs, map, symbols);
    }
}
