package dev.dnet.lsp.feature;

import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.dsl.syntax.TokenKind;
import dev.dnet.dsl.syntax.Tokens;
import java.util.ArrayDeque;
import java.util.Deque;

/** Where a cursor stands among the tokens. It needs no parse, since the statement being typed rarely has one. */
final class Cursor {
    final Tokens tokens;

    /** The word being typed, which a completion replaces; empty if there is none. */
    final Span word;

    /** The last token before that word, or -1. */
    final int before;

    /** The first token of the statement, or -1 at the top of the file. */
    final int statement;

    /** The innermost bracket that is open at the cursor, or -1. */
    final int bracket;

    /** The bracket round that one, or -1. */
    final int outerBracket;

    Cursor(Tokens tokens, int offset) {
        this.tokens = tokens;
        int last = tokens.firstFrom(offset) - 1;
        boolean typing = last >= 0
                && tokens.end(last) >= offset
                && (tokens.isLabel(last) || tokens.text(last).startsWith("\""));
        word = !typing
                ? Span.at(offset)
                : tokens.kind(last) == TokenKind.INVALID ? new Span(tokens.start(last), offset) : tokens.span(last);
        before = typing ? last - 1 : last;
        int start = before;
        while (start > 0 && !startsStatement(start)) {
            start--;
        }
        statement = start;
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = Math.max(start, 0); i <= before; i++) {
            if (tokens.isAny(i, "([{<")) {
                open.push(i);
            } else if (tokens.isAny(i, ")]}>")) {
                open.poll();
            }
        }
        bracket = open.isEmpty() ? -1 : open.pop();
        outerBracket = open.isEmpty() ? -1 : open.pop();
    }

    private boolean startsStatement(int token) {
        return tokens.seemsToStartStatement(token) && !(tokens.is(token, "p") && tokens.isAny(token - 1, "+-*/(="));
    }

    boolean isInComment() {
        int at = word.start();
        return tokens.comments().stream()
                .anyMatch(comment -> comment.start() < at
                        && (at < comment.end()
                                || (at == comment.end()
                                        && tokens.source().text().startsWith("//", comment.start()))));
    }

    /** Whether a new statement would begin here. */
    boolean isBetweenStatements() {
        return before < 0
                || (bracket < 0
                        && !tokens.isAny(before, "=,:+-*/.")
                        && tokens.source().line(tokens.end(before))
                                < tokens.source().line(word.start()));
    }

    String keyword() {
        return tokens.text(statement);
    }

    boolean follows(String text) {
        return tokens.is(before, text);
    }

    /** The word before the innermost open bracket. */
    String callee() {
        return tokens.text(bracket - 1);
    }

    /** The name that a token stands for; empty if it is none. */
    String name(int token) {
        return tokens.isLabel(token) ? Spelling.read(tokens.text(token)) : "";
    }

    /** The last token in the statement, before the cursor, that has this text; or -1. */
    int last(String text) {
        for (int i = before; i >= Math.max(statement, 0); i--) {
            if (tokens.is(i, text)) {
                return i;
            }
        }
        return -1;
    }

    /** How many commas lie between a token and the cursor. */
    int commasSince(int token) {
        int commas = 0;
        for (int i = token; i <= before; i++) {
            commas += tokens.is(i, ",") ? 1 : 0;
        }
        return commas;
    }

    /** Whether the token before the cursor is complete in itself, so that no name may come next. */
    boolean followsValue() {
        return tokens.isLabel(before) || tokens.isAny(before, ")]}>");
    }
}
