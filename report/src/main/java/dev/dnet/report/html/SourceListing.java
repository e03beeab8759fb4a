package dev.dnet.report.html;

import dev.dnet.dsl.syntax.Source;
import dev.dnet.finding.Words;

/** The model's text at the end of a report, for links to lead to. In the editor they lead to the document instead. */
final class SourceListing {
    private static final int MOST_LINES = 3000;
    private static final int LONGEST_LINE = 400;

    private SourceListing() {}

    /** The link to a line, counted from 1. */
    static String link(int line) {
        return "#L" + line;
    }

    static void write(Markup html, Source source) {
        if (source.isMadeUp()) {
            return;
        }
        int lines =
                source.lineCount() - (source.lineSpan(source.lineCount() - 1).length() == 0 ? 1 : 0);
        html.open("section", "class", "source")
                .element("h2", "The model's text")
                .open("ol");
        for (int line = 0; line < Math.min(lines, MOST_LINES); line++) {
            html.element(
                    "li",
                    Markup.shortened(source.text(source.lineSpan(line)), LONGEST_LINE),
                    "id",
                    link(line + 1).substring(1));
        }
        html.close();
        if (lines > MOST_LINES) {
            html.element(
                    "p", "The other " + Words.count(lines - MOST_LINES, "line") + " are left out.", "class", "note");
        }
        html.close();
    }
}
