package dev.dnet.dsl.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Splits text into tokens. It never fails: whatever fits no token is an invalid one, for the parser to report. */
final class Lexer {
    private static final String SYMBOLS = "(){}[]<>,;:|=+-*/~.";

    private final Source source;
    private final String text;
    private final List<Span> comments = new ArrayList<>();
    private byte[] kinds = new byte[256];
    private int[] starts = new int[256];
    private int[] ends = new int[256];
    private int size;
    private int position;

    Lexer(Source source) {
        this.source = source;
        this.text = source.text();
    }

    static boolean startsWord(int c) {
        return c == '_' || Character.isUnicodeIdentifierStart(c);
    }

    static boolean continuesWord(int c) {
        // Persian and Indic scripts spell words with the two joiners.
        return (Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c))
                || c == 0x200C
                || c == 0x200D;
    }

    Tokens read() {
        while (position < text.length()) {
            int start = position;
            int c = text.codePointAt(position);
            if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF) {
                position++;
            } else if (c == '/' && (peek(1) == '/' || peek(1) == '*')) {
                comment();
            } else {
                add(scan(c), start);
            }
        }
        return new Tokens(source, kinds, starts, ends, size, comments);
    }

    private TokenKind scan(int c) {
        if (isDigit(c) || (c == '.' && isDigit(peek(1)) && !followsName())) {
            return number();
        }
        if (startsWord(c)) {
            do {
                position += Character.charCount(text.codePointAt(position));
            } while (position < text.length() && continuesWord(text.codePointAt(position)));
            return TokenKind.WORD;
        }
        if (c == '"') {
            return string();
        }
        if ((c == '.' && peek(1) == '.') || (c == '!' && peek(1) == '=')) {
            position += 2;
            return TokenKind.SYMBOL;
        }
        position += Character.charCount(c);
        return SYMBOLS.indexOf(c) >= 0 ? TokenKind.SYMBOL : TokenKind.INVALID;
    }

    /** In {@code expect m.Grade.1}, the last dot selects a field and starts no decimal. */
    private boolean followsName() {
        return size > 0
                && ends[size - 1] == position
                && (kinds[size - 1] == TokenKind.WORD.ordinal() || kinds[size - 1] == TokenKind.STRING.ordinal());
    }

    private TokenKind number() {
        skipDigits();
        if (peek(0) == '.' && peek(1) != '.' && peek(1) != '"' && (!startsWord(peek(1)) || exponentAt(1))) {
            position++;
            skipDigits();
        }
        if (exponentAt(0)) {
            position += 2;
            skipDigits();
        }
        return TokenKind.NUMBER;
    }

    private boolean exponentAt(int ahead) {
        int next = peek(ahead + 1);
        return (peek(ahead) == 'e' || peek(ahead) == 'E')
                && (isDigit(next) || ((next == '-' || next == '+') && isDigit(peek(ahead + 2))));
    }

    private TokenKind string() {
        position++;
        while (!atLineEnd()) {
            char c = text.charAt(position++);
            if (c == '"') {
                return TokenKind.STRING;
            }
            if (c == '\\' && !atLineEnd()) {
                position++;
            }
        }
        return TokenKind.INVALID;
    }

    private void comment() {
        int start = position;
        if (peek(1) == '/') {
            while (!atLineEnd()) {
                position++;
            }
        } else {
            int close = text.indexOf("*/", position + 2);
            if (close < 0) {
                position = text.length();
                add(TokenKind.INVALID, start);
                return;
            }
            position = close + 2;
        }
        comments.add(new Span(start, position));
    }

    private boolean atLineEnd() {
        return position == text.length() || peek(0) == '\n' || peek(0) == '\r';
    }

    private void skipDigits() {
        while (isDigit(peek(0))) {
            position++;
        }
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private int peek(int ahead) {
        return position + ahead < text.length() ? text.charAt(position + ahead) : ' ';
    }

    private void add(TokenKind kind, int start) {
        if (size == kinds.length) {
            int capacity = Math.min(size + size / 2, text.length());
            kinds = Arrays.copyOf(kinds, capacity);
            starts = Arrays.copyOf(starts, capacity);
            ends = Arrays.copyOf(ends, capacity);
        }
        kinds[size] = (byte) kind.ordinal();
        starts[size] = start;
        ends[size++] = position;
    }
}
