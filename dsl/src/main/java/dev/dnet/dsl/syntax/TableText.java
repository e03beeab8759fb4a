package dev.dnet.dsl.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The text between a table's angle brackets, split at its semicolons, bars and commas. Nothing here has meaning yet. */
public final class TableText {
    private final Tokens tokens;
    private final int open;
    private final int close;

    /** The token before each row, and the one after the last. */
    private final int[] separators;

    /** A label or a cell: the tokens from {@code from} up to but not including {@code to}. */
    public record Item(int from, int to) {
        public boolean isEmpty() {
            return from == to;
        }
    }

    /** One row. It has no labels if it has no bar. */
    public record Row(Span span, List<Item> labels, List<Item> cells) {
        public boolean isLabelled() {
            return !labels.isEmpty();
        }
    }

    /** The table whose {@code <} is the given token. */
    public TableText(Tokens tokens, int open) {
        this.tokens = tokens;
        this.open = open;
        this.close = tokens.tableEnd(open);
        IntStream.Builder found = IntStream.builder().add(open);
        for (int i = open + 1; i < close; i++) {
            if (tokens.is(i, ";")) {
                found.add(i);
            }
        }
        if (!tokens.is(close - 1, ";") && close > open + 1) {
            found.add(close);
        }
        this.separators = found.build().toArray();
    }

    public Tokens tokens() {
        return tokens;
    }

    public int open() {
        return open;
    }

    public int close() {
        return close;
    }

    /** The table from one angle bracket to the other. */
    public Span span() {
        return tokens.span(open, Math.min(close + 1, tokens.size()));
    }

    public int rowCount() {
        return separators.length - 1;
    }

    public boolean isLabelled() {
        return rowCount() > 0 && row(0).isLabelled();
    }

    public Row row(int row) {
        int from = separators[row] + 1;
        int to = separators[row + 1];
        int bar = from;
        while (bar < to && !tokens.is(bar, "|")) {
            bar++;
        }
        return bar == to
                ? new Row(tokens.span(from, to), List.of(), split(from, to))
                : new Row(tokens.span(from, to), split(from, bar), split(bar + 1, to));
    }

    /** The row that a cursor is in or just before; {@link #rowCount()} if it is after the last semicolon. */
    public int rowAt(int offset) {
        int found = Arrays.binarySearch(separators, tokens.firstFrom(offset));
        return Math.max(0, (found >= 0 ? found : -found - 1) - 1);
    }

    public Span span(Item item) {
        return tokens.span(item.from(), item.to());
    }

    public String text(Item item) {
        return tokens.source().text(span(item));
    }

    /** The first slip of punctuation. These come before any count of rows or cells, which they would throw off. */
    public @Nullable SyntaxError punctuationError() {
        boolean barred = false;
        for (int i = open + 1; i < close; i++) {
            if (tokens.kind(i) == TokenKind.INVALID) {
                return SyntaxErrors.invalid(tokens, i);
            }
            if (tokens.isLabel(i) && (tokens.isLabel(i - 1) || tokens.is(i - 1, ")"))) {
                return missingBefore(i);
            }
            if (tokens.is(i, "|") && barred) {
                return new SyntaxError(tokens.span(i), "this row has a second '|'", "End the row before it with ';'.");
            }
            boolean gap =
                    tokens.isAny(i, ",;") ? tokens.isAny(i - 1, "<,;|") : tokens.is(i, "|") && tokens.is(i - 1, ",");
            if (gap || (i + 1 == close && tokens.isAny(i, ",|"))) {
                return new SyntaxError(
                        tokens.span(i),
                        "a cell or label is missing at this '" + tokens.text(i) + "'",
                        "Fill it in, or remove the sign.");
            }
            barred = tokens.is(i, "|") || (barred && !tokens.is(i, ";"));
        }
        return null;
    }

    private SyntaxError missingBefore(int token) {
        Span before = tokens.span(token - 1);
        if (tokens.startsLine(token)) {
            return new SyntaxError(before, "this row has no ';' at its end", "Put ';' between rows.")
                    .fixedBy(Edit.insert(before.end(), ";"));
        }
        return new SyntaxError(
                        before.through(tokens.span(token)),
                        "expected ',' or ';' between these",
                        "Put ',' between cells, and double quotes round a label that has a space or starts with a digit.")
                .fixedBy(Edit.insert(before.end(), ","));
    }

    private List<Item> split(int from, int to) {
        List<Item> items = new ArrayList<>(4);
        int start = from;
        for (int i = from; i <= to; i++) {
            if (i == to || tokens.is(i, ",")) {
                items.add(new Item(start, i));
                start = i + 1;
            }
        }
        return items;
    }
}
