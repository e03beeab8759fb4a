package dev.dnet.dsl.syntax;

import dev.dnet.dsl.ast.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** One attempt to read a run of tokens by one of the grammar's rules. */
public final class Parse {
    /** Finding what may follow means parsing again for each candidate, which only a short statement is worth. */
    private static final int LONGEST_PROBED = 3_000;

    private final Tokens tokens;
    private final String rule;
    private final int from;
    private final int to;
    private final List<Token> input = new ArrayList<>();
    private final Grammar.Outcome outcome;
    private final @Nullable SyntaxError refusal;

    Parse(Tokens tokens, String rule, int from, int to) {
        this.tokens = tokens;
        this.rule = rule;
        this.from = from;
        this.to = to;
        this.refusal = gather();
        this.outcome = refusal == null ? Grammar.parse(rule, input) : new Grammar.Outcome(null, -1);
    }

    /** Reads the tokens from {@code from} up to {@code to} as arithmetic. */
    public static Parse expression(Tokens tokens, int from, int to) {
        return new Parse(tokens, Grammar.EXPRESSION, from, to);
    }

    /** The keywords, other than as names, that may follow the start of a statement. */
    public static List<String> keywordsAfter(Tokens tokens, int from, int to) {
        Parse start = new Parse(tokens, Grammar.FILE, from, to);
        return start.refusal == null && start.outcome.stoppedAt() == start.input.size()
                ? start.acceptedKeywords()
                : List.of();
    }

    /** Makes the parser's input, in which each table is one token, unless it is past a limit. */
    private @Nullable SyntaxError gather() {
        int depth = 0;
        for (int i = from; i < to; i++) {
            depth += tokens.is(i, "(") ? 1 : tokens.is(i, ")") ? -1 : 0;
            if (depth > TextLimits.NESTING) {
                return SyntaxError.limit(
                        tokens.span(i),
                        "brackets are nested more than " + TextLimits.NESTING + " deep",
                        "Give the inner parts names, with const.");
            }
            if (input.size() == TextLimits.TOKENS) {
                return SyntaxError.limit(
                        tokens.span(i),
                        String.format(
                                Locale.ROOT,
                                "more than %,d words, numbers and signs outside tables",
                                TextLimits.TOKENS),
                        "Split the model into files, and import them.");
            }
            if (tokens.opensTable(i)) {
                int close = tokens.tableEnd(i);
                if (!tokens.is(close, ">")) {
                    return new SyntaxError(
                                    tokens.span(i - 1, i + 1),
                                    "this table is never closed",
                                    "Put '>' after its last row.")
                            .fixedBy(Edit.insert(
                                    tokens.end(close - 1), tokens.startsLine(i + 1 < close ? i + 1 : i) ? "\n>" : ">"));
                }
                input.add(Grammar.tableText(tokens.source().text(tokens.span(i, close + 1)), tokens.start(i)));
                i = close;
            } else {
                input.add(Grammar.token(tokens.kind(i), tokens.text(i), tokens.start(i)));
            }
        }
        return null;
    }

    @Nullable
    EObject tree() {
        return outcome.tree();
    }

    /** The arithmetic that was read, or null if there is an {@link #error()}. */
    public @Nullable Expression asExpression() {
        return (Expression) outcome.tree();
    }

    public SyntaxError error() {
        return refusal != null ? refusal : new SyntaxErrors(tokens, this).explain();
    }

    /** Whether it failed for being too large or too deep, or for an open table, before the parser saw it. */
    @Nullable
    SyntaxError refusal() {
        return refusal;
    }

    int from() {
        return from;
    }

    boolean isTooLong() {
        return input.size() == TextLimits.TOKENS;
    }

    /** Whether all the tokens made sense, but more were needed. */
    boolean ranOut() {
        return outcome.tree() == null && outcome.stoppedAt() == input.size();
    }

    /** The token at which the text stopped making sense: the one after the last if it ran out. */
    int stoppedAt() {
        return outcome.stoppedAt() == input.size()
                ? to
                : tokens.firstFrom(((CommonToken) input.get(outcome.stoppedAt())).getStartIndex());
    }

    /** Whether the tokens before the stop are complete as they are. */
    boolean couldEnd() {
        return Grammar.parse(rule, input.subList(0, outcome.stoppedAt())).tree() != null;
    }

    /** Whether the parser would have gone on, had it met this token instead. */
    boolean accepts(TokenKind kind, String text) {
        if (outcome.stoppedAt() > LONGEST_PROBED) {
            return false;
        }
        List<Token> probe = new ArrayList<>(input.subList(0, outcome.stoppedAt()));
        probe.add(Grammar.token(kind, text, tokens.source().text().length()));
        return Grammar.parse(rule, probe).stoppedAt() == probe.size();
    }

    List<String> acceptedKeywords() {
        if (accepts(TokenKind.STRING, "\"\"") && accepts(TokenKind.WORD, "name")) {
            return List.of();
        }
        return Grammar.keywords().stream()
                .filter(word -> accepts(TokenKind.WORD, word))
                .toList();
    }
}
