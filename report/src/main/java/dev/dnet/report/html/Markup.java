package dev.dnet.report.html;

import dev.dnet.dsl.format.Width;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Writes HTML and SVG. All text and every attribute's value is escaped here, so no caller can forget to. */
final class Markup {
    /** The mean width of a small letter in a picture, in pixels, for a wide font. Capitals are a quarter wider. */
    private static final double CHARACTER = 6.9;

    private final StringBuilder out = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();
    private final List<Drawing> drawings = new ArrayList<>();

    /** An {@code svg} element, and where it starts in the markup. */
    record Drawing(int start, double width, double height) {}

    static double width(String text) {
        return CHARACTER
                * (Width.of(text)
                        + 0.25
                                * text.codePoints()
                                        .filter(Character::isUpperCase)
                                        .count());
    }

    static String shortened(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
    }

    /** Opens an element. The attributes are names and values in turn. */
    Markup open(String tag, Object... attributes) {
        out.append('<').append(tag);
        for (int i = 0; i < attributes.length; i += 2) {
            out.append(' ').append(attributes[i]).append("=\"");
            text(attributes[i + 1] instanceof Double number ? number(number) : attributes[i + 1].toString());
            out.append('"');
        }
        out.append('>');
        open.push(tag);
        return this;
    }

    Markup close() {
        out.append("</").append(open.pop()).append('>');
        return this;
    }

    /** An element that holds only text. */
    Markup element(String tag, String text, Object... attributes) {
        return open(tag, attributes).text(text).close();
    }

    Markup shape(String tag, Object... attributes) {
        return open(tag, attributes).close();
    }

    Markup svg(double width, double height, String description) {
        drawings.add(new Drawing(out.length(), width, height));
        return open(
                "svg",
                "width",
                width,
                "height",
                height,
                "viewBox",
                "0 0 " + number(width) + " " + number(height),
                "role",
                "img",
                "aria-label",
                description);
    }

    List<Drawing> drawings() {
        return drawings;
    }

    String markup(Drawing drawing) {
        String end = "</svg>";
        return out.substring(drawing.start(), out.indexOf(end, drawing.start()) + end.length());
    }

    /** Text in a picture. */
    Markup label(double x, double y, String classes, String text) {
        return element("text", text, "x", x, "y", y, "class", classes);
    }

    Markup box(double x, double y, double width, double height, String classes) {
        return shape("rect", "x", x, "y", y, "width", width, "height", height, "class", classes);
    }

    Markup line(double x1, double y1, double x2, double y2, String classes) {
        return shape("line", "x1", x1, "y1", y1, "x2", x2, "y2", y2, "class", classes);
    }

    Markup text(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '<' || c == '>' || c == '&' || c == '"' || c == '\'' || c == '\r') {
                out.append("&#").append((int) c).append(';');
            } else {
                out.append(c);
            }
        }
        return this;
    }

    /** A coordinate, to a hundredth. */
    static String number(double value) {
        long hundredths = Math.round(value * 100);
        return hundredths % 100 == 0 ? Long.toString(hundredths / 100) : Double.toString(hundredths / 100.0);
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
