package dev.dnet.dsl.format;

import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.TokenKind;
import dev.dnet.dsl.syntax.Tokens;

/** Where a space goes between two tokens on one line. */
public final class Spacing {
    private Spacing() {}

    /** The tokens of a span on one line, without their comments. */
    public static String oneLine(Tokens tokens, Span span) {
        int from = tokens.firstFrom(span.start());
        int to = tokens.firstFrom(span.end());
        StringBuilder line = new StringBuilder();
        for (int i = from; i < to; i++) {
            line.append(i > from && isSpaceBefore(tokens, i) ? " " : "").append(tokens.text(i));
        }
        return line.toString();
    }

    static boolean isSpaceBefore(Tokens tokens, int token) {
        int before = token - 1;
        if (tokens.isAny(token, ",;:)]}.<>") || tokens.isAny(before, "([{.<") || isSign(tokens, before)) {
            return false;
        }
        if (tokens.is(token, "(")) {
            return tokens.kind(before) != TokenKind.WORD || leadsToNumber(tokens, before);
        }
        return !isFractionBar(tokens, token) && !isFractionBar(tokens, before);
    }

    private static boolean isSign(Tokens tokens, int token) {
        int before = token - 1;
        return tokens.isAny(token, "+-")
                && (tokens.kind(before) == TokenKind.SYMBOL
                        ? !tokens.isAny(before, ")]}")
                        : leadsToNumber(tokens, before));
    }

    private static boolean leadsToNumber(Tokens tokens, int token) {
        return tokens.is(token, "query") || tokens.is(token, "within");
    }

    private static boolean isFractionBar(Tokens tokens, int token) {
        return tokens.is(token, "/")
                && tokens.kind(token - 1) == TokenKind.NUMBER
                && tokens.kind(token + 1) == TokenKind.NUMBER;
    }
}
