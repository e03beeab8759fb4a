package dev.dnet.io;

import dev.dnet.finding.Words;
import dev.dnet.model.Table;

/** Decimal numbers in files: stricter than {@link Double#parseDouble}, which also takes "1d", "NaN" and hexadecimal. */
public final class Decimals {
    private Decimals() {}

    /** The finite number that the text spells with a decimal point, or NaN. */
    public static double parse(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < '0' || c > '9') && c != '.' && c != '-' && c != '+' && (i == 0 || (c != 'e' && c != 'E'))) {
                return Double.NaN;
            }
        }
        try {
            double value = Double.parseDouble(text);
            return Double.isFinite(value) ? value : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /** The decimal places of a number that {@link #parse} took, or {@link Table#EXACT} for a whole one. */
    public static int places(String text) {
        int exponent = Math.max(text.indexOf('e'), text.indexOf('E'));
        int point = text.indexOf('.');
        double places = point < 0 ? 0 : (exponent < 0 ? text.length() : exponent) - point - 1;
        places -= exponent < 0 ? 0 : Double.parseDouble(text.substring(exponent + 1));
        return places > 0 ? (int) places : Table.EXACT;
    }

    /** Fifteen significant digits, which hides the noise of renormalising. */
    public static String format(double value) {
        return Words.number(value, 15);
    }
}
