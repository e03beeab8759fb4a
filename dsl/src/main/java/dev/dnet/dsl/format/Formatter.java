package dev.dnet.dsl.format;

import dev.dnet.dsl.syntax.ParsedFile;
import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.SyntaxError;
import dev.dnet.dsl.syntax.TableText;
import dev.dnet.dsl.syntax.Tokens;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Gives a model its canonical layout: a statement on each line, regular spaces and aligned tables. It moves nothing but
 * white space and a table's last semicolon, and it keeps the author's line breaks within a statement.
 */
public final class Formatter {
    private final Tokens tokens;
    private final Source source;
    private final String lineBreak;
    private final BitSet statementStarts = new BitSet();
    private final StringBuilder out = new StringBuilder();
    private int nextComment;

    /** Where the last thing that was written ended in the source. */
    private int written;

    /** The new text; or the old one, with the errors that stand in the way. */
    public record Formatted(String text, List<SyntaxError> errors) {}

    private Formatter(ParsedFile file) {
        this.tokens = file.tokens();
        this.source = file.source();
        this.lineBreak = source.lineBreak();
        file.statements()
                .forEach(statement ->
                        statementStarts.set(tokens.firstFrom(Span.of(statement).start())));
    }

    /** Lays out text, or returns it as it is if it does not parse. */
    public static String format(String text) {
        return format(Source.named("", text)).text();
    }

    public static Formatted format(Source source) {
        ParsedFile file = ParsedFile.of(source);
        List<SyntaxError> errors = new ArrayList<>(
                file.broken().stream().map(ParsedFile.Broken::error).toList());
        for (int i = 0; errors.isEmpty() && i < file.tokens().size(); i++) {
            SyntaxError error = file.tokens().opensTable(i) ? new TableText(file.tokens(), i).punctuationError() : null;
            if (error != null) {
                errors.add(error);
            }
        }
        if (!errors.isEmpty()) {
            return new Formatted(source.text(), errors);
        }
        String text = new Formatter(file).write();
        // Closing up a gap can fuse two tokens, as in the field path `a.1 . 2`. Such a file is best left alone.
        return new Formatted(sameTokens(file.tokens(), Tokens.of(source.with(text))) ? text : source.text(), errors);
    }

    private static boolean sameTokens(Tokens old, Tokens fresh) {
        int j = 0;
        for (int i = 0; i < old.size(); i++, j++) {
            i += old.is(i, ";") && old.is(i + 1, ">") ? 1 : 0;
            j += fresh.is(j, ";") && fresh.is(j + 1, ">") ? 1 : 0;
            if (!fresh.is(j, old.text(i))) {
                return false;
            }
        }
        return j == fresh.size() && old.comments().size() == fresh.comments().size();
    }

    private String write() {
        boolean inVar = false;
        for (int i = 0; i < tokens.size(); i++) {
            boolean starts = statementStarts.get(i);
            inVar = starts ? tokens.is(i, "var") : inVar;
            boolean afterComment = comments(tokens.start(i), starts ? "" : TableLayout.INDENT);
            if (breaksBefore(tokens.start(i)) > 0 || (starts && !afterComment)) {
                newLine(tokens.start(i), starts || tokens.isAny(i, ")]}>") ? "" : TableLayout.INDENT);
            } else if (afterComment || Spacing.isSpaceBefore(tokens, i) || (inVar && tokens.is(i, ":"))) {
                out.append(' ');
            }
            if (tokens.opensTable(i)) {
                TableText table = new TableText(tokens, i);
                table(table);
                i = table.close();
            } else {
                out.append(tokens.text(i));
            }
            written = tokens.end(i);
        }
        comments(source.text().length(), "");
        return out.isEmpty() ? "" : out.append(lineBreak).toString();
    }

    private void table(TableText table) {
        Span span = table.span();
        List<TableLayout.Line> lines = TableLayout.lines(table);
        boolean oneLine = source.line(span.start()) == source.line(span.end());
        if (!hasCommentBefore(span.end()) && (lines.isEmpty() || (oneLine && !table.isLabelled()))) {
            int end = tokens.is(table.close() - 1, ";") ? table.close() - 1 : table.close();
            out.append(Spacing.oneLine(tokens, tokens.span(table.open(), end))).append('>');
            return;
        }
        out.append('<');
        written = tokens.end(table.open());
        List<String> rows = TableLayout.align(lines);
        IntStream.range(0, rows.size()).forEach(row -> row(table.row(row).span(), rows.get(row)));
        comments(span.end(), TableLayout.INDENT);
        out.append(lineBreak).append('>');
    }

    private void row(Span span, String text) {
        comments(span.start(), TableLayout.INDENT);
        newLine(span.start(), "");
        out.append(text);
        // A comment from the middle of the row follows it.
        for (boolean first = true; hasCommentBefore(span.end()); first = false) {
            out.append(first ? " " : lineBreak + TableLayout.INDENT).append(takeComment());
        }
        written = span.end();
    }

    /** Writes the comments that come before an offset, each on the line that it was on. */
    private boolean comments(int before, String indent) {
        boolean any = hasCommentBefore(before);
        while (hasCommentBefore(before)) {
            int start = tokens.comments().get(nextComment).start();
            if (out.isEmpty() || breaksBefore(start) > 0 || endsInLineComment()) {
                newLine(start, indent);
            } else {
                out.append(' ');
            }
            out.append(takeComment());
        }
        return any;
    }

    private boolean endsInLineComment() {
        if (nextComment == 0) {
            return false;
        }
        String last = source.text(tokens.comments().get(nextComment - 1)).stripTrailing();
        return last.startsWith("//")
                && out.length() >= last.length()
                && out.indexOf(last, out.length() - last.length()) >= 0;
    }

    private boolean hasCommentBefore(int offset) {
        return nextComment < tokens.comments().size()
                && tokens.comments().get(nextComment).start() < offset;
    }

    private String takeComment() {
        Span comment = tokens.comments().get(nextComment++);
        written = comment.end();
        return source.text(comment).stripTrailing();
    }

    private int breaksBefore(int offset) {
        return source.line(offset) - source.line(written);
    }

    /** Starts a line, after one empty line if the source had any. */
    private void newLine(int offset, String indent) {
        if (!out.isEmpty()) {
            out.append(lineBreak.repeat(breaksBefore(offset) > 1 ? 2 : 1)).append(indent);
        }
    }
}
