package dev.dnet.finding;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Spells names, numbers and lists the same way in every message. */
public final class Words {
    private static final int LONGEST_LIST = 12;

    private Words() {}

    /** A variable or state as the language writes it: quoted unless it is an identifier or an integer. */
    public static String name(String text) {
        if (isBare(text) && !text.equals("_") && !text.equals("else")) {
            return text;
        }
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\t", "\\t")
                + '"';
    }

    // A warning spells dozens of names, and a regular expression takes as long over them as a small query.
    private static boolean isBare(String text) {
        boolean integer = text.equals("0") || (text.length() <= 9 && !text.startsWith("0"));
        boolean identifier = true;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int point = text.codePointAt(at);
            integer &= point >= '0' && point <= '9';
            identifier &= Character.isLetter(point)
                    || point == '_'
                    || (at > 0 && (Character.isDigit(point) || isMark(point)));
        }
        return !text.isEmpty() && (integer || identifier);
    }

    private static boolean isMark(int point) {
        int type = Character.getType(point);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK;
    }

    /** Three significant digits, without trailing zeros. */
    public static String number(double value) {
        return number(value, 3);
    }

    public static String number(double value, int digits) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "undefined" : value > 0 ? "infinity" : "-infinity";
        }
        BigDecimal rounded =
                BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros();
        double size = Math.abs(value);
        return size == 0 || (size >= 1e-5 && size < 1e12)
                ? rounded.toPlainString()
                : rounded.toString().replace("E+", "e").replace('E', 'e');
    }

    /** A count with thousands separators, or its order of magnitude when it is huge. */
    public static String count(double value) {
        return value < 1e15 ? grouped(Math.round(value)) : Double.isFinite(value) ? number(value, 2) : "over 1e308";
    }

    // Every answer words a few counts, and a Formatter takes as long as a small query.
    private static String grouped(long count) {
        return count < 1000
                ? Long.toString(count)
                : grouped(count / 1000) + ","
                        + Long.toString(1000 + count % 1000).substring(1);
    }

    /** "1 row", "2 rows". */
    public static String count(double value, String noun) {
        return count(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** "a, b and c"; a long list is cut short. */
    public static String and(List<String> items) {
        if (items.size() > LONGEST_LIST) {
            return String.join(", ", items.subList(0, LONGEST_LIST - 2)) + " and " + (items.size() - LONGEST_LIST + 2)
                    + " more";
        }
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** The candidate that the word is most likely a slip for. */
    public static Optional<String> nearMiss(String word, Collection<String> candidates) {
        LevenshteinDistance distance = new LevenshteinDistance(word.length() < 3 ? 0 : word.length() < 5 ? 1 : 2);
        String folded = word.toLowerCase(Locale.ROOT);
        String best = null;
        int least = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            String other = candidate.toLowerCase(Locale.ROOT);
            int edits = isSwap(folded, other) ? 1 : distance.apply(folded, other);
            if (edits >= 0 && edits < least) {
                least = edits;
                best = candidate;
            }
        }
        return Optional.ofNullable(best);
    }

    /** "Did you mean x?" where there is a near miss; otherwise the choices. */
    public static String offer(String word, Collection<String> candidates) {
        return nearMiss(word, candidates)
                .map(near -> "Did you mean " + name(near) + "?")
                .orElseGet(() -> candidates.isEmpty()
                        ? ""
                        : "The choices are "
                                + and(candidates.stream().map(Words::name).toList()) + ".");
    }

    private static boolean isSwap(String a, String b) {
        int at = Arrays.mismatch(a.toCharArray(), b.toCharArray());
        return a.length() == b.length()
                && at >= 0
                && at + 1 < a.length()
                && a.charAt(at) == b.charAt(at + 1)
                && a.charAt(at + 1) == b.charAt(at)
                && a.endsWith(b.substring(at + 2));
    }
}
