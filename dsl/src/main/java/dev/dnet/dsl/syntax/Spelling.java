package dev.dnet.dsl.syntax;

import dev.dnet.dsl.ast.Name;
import java.util.HexFormat;
import java.util.Locale;

/** How names are written in a model: bare where the lexer allows it, and otherwise quoted, with JSON's escapes. */
public final class Spelling {
    private static final String ESCAPE_LETTERS = "\"\\/nrtbf";
    private static final String ESCAPED = "\"\\/\n\r\t\b\f";

    private Spelling() {}

    /** The name that a piece of syntax stands for. */
    public static String read(Name name) {
        return read(name.getText());
    }

    /** The name that a word, a quoted string or a signed number stands for. */
    public static String read(String written) {
        if (!written.startsWith("\"")) {
            return written.startsWith("-") ? "-" + written.substring(1).strip() : written;
        }
        StringBuilder name = new StringBuilder();
        int end = written.length() - 1;
        for (int i = 1; i < end; i++) {
            char c = written.charAt(i);
            int escape = c == '\\' ? ESCAPE_LETTERS.indexOf(written.charAt(i + 1)) : -1;
            if (escape >= 0) {
                name.append(ESCAPED.charAt(escape));
                i++;
            } else if (c == '\\'
                    && i + 6 <= end
                    && written.substring(i + 1, i + 6).matches("u\\p{XDigit}{4}")) {
                name.append((char) HexFormat.fromHexDigits(written, i + 2, i + 6));
                i += 5;
            } else {
                name.append(c);
            }
        }
        return name.toString();
    }

    /** A quoted path. A backslash is itself unless it escapes a quote or a backslash: {@code "raw\new.csv"} works. */
    public static String readPath(Name path) {
        String written = path.getText();
        return written.substring(1, written.length() - 1).replaceAll("\\\\([\"\\\\])", "$1");
    }

    /** Whether a word has a meaning of its own among a table's labels. */
    public static boolean isReserved(String written) {
        return written.equals("_") || written.equals("else");
    }

    public static boolean isInteger(String written) {
        int digits = written.startsWith("-") ? 1 : 0;
        return written.length() > digits && written.chars().skip(digits).allMatch(c -> c >= '0' && c <= '9');
    }

    public static boolean isWord(String name) {
        return !name.isEmpty()
                && Lexer.startsWord(name.codePointAt(0))
                && name.codePoints().allMatch(Lexer::continuesWord);
    }

    /** How to write the name of a variable, a domain, a constant or a query. */
    public static String name(String name) {
        return isWord(name) && !isReserved(name) ? name : quoted(name);
    }

    /** How to write a state, which may also be a bare integer. */
    public static String state(String state) {
        return isInteger(state) ? state : name(state);
    }

    public static String quoted(String text) {
        StringBuilder written = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int escape = c == '/' ? -1 : ESCAPED.indexOf(c);
            if (escape >= 0) {
                written.append('\\').append(ESCAPE_LETTERS.charAt(escape));
            } else if (Character.isISOControl(c)) {
                written.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
            } else {
                written.append(c);
            }
        }
        return written.append('"').toString();
    }
}
