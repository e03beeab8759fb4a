package dev.dnet.report.text;

import dev.dnet.dsl.format.Width;
import java.util.regex.Pattern;

/** Fits sentences to a terminal. */
final class Prose {
    private static final int WIDTH = 118;

    /** A space, unless it is just before a closing bracket or beside an equals sign: p(A | B) stays whole. */
    private static final Pattern BREAK = Pattern.compile("(?<!=) (?!=)(?![^()]{0,40}\\))");

    private Prose() {}

    /** The text on indented lines, each with its line break. Lines after the first are indented further. */
    static String wrap(String text, String indent) {
        StringBuilder lines = new StringBuilder(indent);
        int used = indent.length();
        boolean first = true;
        for (String word : BREAK.split(printable(text))) {
            int width = Width.of(word);
            if (!first && used + 1 + width > WIDTH) {
                lines.append('\n').append(indent).append(' ');
                used = indent.length() + 1;
            }
            lines.append(first ? "" : " ").append(word);
            used += width + (first ? 0 : 1);
            first = false;
        }
        return lines.append('\n').toString();
    }

    /** Replaces each control character, so that a name in a model cannot send commands to the terminal. */
    static String printable(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (Character.isISOControl(characters[i])) {
                characters[i] = characters[i] == '\t' ? ' ' : '\uFFFD';
            }
        }
        return new String(characters);
    }
}
