package dev.dnet.dsl.syntax;

import java.util.Comparator;
import java.util.List;

/** A replacement for a stretch of text. Its line breaks are {@code \n}, whatever the file uses. */
public record Edit(Span span, String text) {
    public static Edit insert(int offset, String text) {
        return new Edit(Span.at(offset), text);
    }

    /** The replacement, with the line breaks of the source that it is for. */
    public String textFor(Source source) {
        return text.replace("\r\n", "\n").replace("\n", source.lineBreak());
    }

    /** The text of a source after edits that do not overlap. */
    public static String apply(Source source, List<Edit> edits) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits.stream()
                .sorted(Comparator.comparingInt(e -> e.span.start()))
                .toList()) {
            result.append(source.text(), copied, edit.span.start()).append(edit.textFor(source));
            copied = edit.span.end();
        }
        return result.append(source.text(), copied, source.text().length()).toString();
    }
}
