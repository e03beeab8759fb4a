package dev.dnet.lsp.feature;

import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.program.Symbol;
import dev.dnet.dsl.program.Symbols.Occurrence;
import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.dsl.syntax.TokenKind;
import dev.dnet.dsl.syntax.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** Semantic tokens. They cover comments and numbers too, so that an editor needs no grammar of its own. */
public final class Colouring {
    private static final List<String> TYPES = List.of(
            "keyword",
            "comment",
            "number",
            "string",
            "namespace",
            "variable",
            "enumMember",
            "enum",
            "parameter",
            "event",
            "function",
            "property");

    /** Past this many tokens, the reply would be larger than the editor can use. */
    private static final int MOST_TOKENS = 500_000;

    private final Source source;
    private final List<Integer> data = new ArrayList<>();
    private int line;
    private int column;

    private Colouring(Source source) {
        this.source = source;
    }

    public static SemanticTokensLegend legend() {
        return new SemanticTokensLegend(TYPES, List.of("declaration"));
    }

    public static SemanticTokens of(Program program) {
        Tokens tokens = program.tokens();
        Colouring colours = new Colouring(program.source());
        List<Occurrence> names = program.symbols().occurrences();
        int name = 0;
        int comment = 0;
        for (int i = 0; i <= Math.min(tokens.size(), MOST_TOKENS); i++) {
            int start = i < tokens.size() ? tokens.start(i) : Integer.MAX_VALUE;
            while (comment < tokens.comments().size()
                    && tokens.comments().get(comment).start() < start) {
                colours.add(tokens.comments().get(comment++), "comment", false);
            }
            while (name < names.size() && names.get(name).span().end() <= start) {
                name++;
            }
            if (name < names.size() && names.get(name).span().start() <= start) {
                colours.add(
                        tokens.span(i),
                        type(names.get(name).symbol()),
                        names.get(name).declares());
            } else if (tokens.isKeyword(i) || Spelling.isReserved(tokens.text(i))) {
                colours.add(tokens.span(i), "keyword", false);
            } else if (tokens.kind(i) == TokenKind.NUMBER || tokens.kind(i) == TokenKind.STRING) {
                colours.add(tokens.span(i), tokens.kind(i) == TokenKind.NUMBER ? "number" : "string", false);
            }
        }
        return new SemanticTokens(colours.data);
    }

    private static String type(Symbol symbol) {
        return switch (symbol.kind()) {
            case NETWORK -> "namespace";
            case VARIABLE -> "variable";
            case STATE -> "enumMember";
            case DOMAIN -> "enum";
            case CONSTANT -> "parameter";
            case QUERY -> "event";
            case METHOD, BUILTIN -> "function";
            case OPTION, FIELD -> "property";
            case FILE -> "string";
        };
    }

    /** A token may not cross a line, so a block comment becomes several. */
    private void add(Span span, String type, boolean declares) {
        for (int at = source.line(span.start()); at <= source.line(span.end()); at++) {
            Span whole = source.lineSpan(at);
            int start = Math.max(span.start(), whole.start());
            int length = Math.min(span.end(), whole.end()) - start;
            if (length > 0) {
                int from = start - whole.start();
                data.addAll(List.of(
                        at - line, at == line ? from - column : from, length, TYPES.indexOf(type), declares ? 1 : 0));
                line = at;
                column = from;
            }
        }
    }
}
