package dev.dnet.query;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.model.Variable;
import java.util.ArrayList;
import java.util.List;

/**
 * One option of a method.
 *
 * @param words the words that it takes besides, or instead of, its type
 * @param least the least value of a count
 */
public record OptionSpec(String name, Type type, List<String> words, long least, String summary) {
    /** What kind of value an option takes. */
    public enum Type {
        COUNT("a whole number"),
        SEED("a whole number"),
        FRACTION("a number between 0 and 1"),
        VARIABLES("a list of variables, like [X, Y]"),
        STATES("a list with one state for each variable"),
        WORD("");

        private final String description;

        Type(String description) {
            this.description = description;
        }
    }

    /** The value as a Long, Double, String or list of strings, or an error if it does not suit. */
    Object accept(Object value) {
        if ((value instanceof String || value instanceof Boolean) && words.contains(value.toString())) {
            return value.toString();
        }
        if (value instanceof List<?> names && (type == Type.VARIABLES || type == Type.STATES)) {
            return names.stream()
                    .map(item -> item instanceof Variable variable ? variable.name() : item.toString())
                    .toList();
        }
        if (value instanceof Number number) {
            double x = number.doubleValue();
            if (type == Type.FRACTION && x > 0 && x < 1) {
                return x;
            }
            if (x == Math.rint(x)
                    && ((type == Type.SEED && Math.abs(x) <= 0x1p63)
                            || (type == Type.COUNT && x >= least && x <= Integer.MAX_VALUE))) {
                return number.longValue();
            }
        }
        List<String> choices = new ArrayList<>(words);
        if (type != Type.WORD) {
            choices.add(
                    0,
                    type.description
                            + (type == Type.COUNT ? " from " + least + " to " + Words.count(Integer.MAX_VALUE) : ""));
        }
        String shown = value instanceof Number number ? Words.number(number.doubleValue(), 12) : value.toString();
        throw new DnetException(
                Finding.error("bad-option", name + " cannot be " + shown, "Give " + String.join(" or ", choices) + ".")
                        .at(new Place.Option(name)));
    }
}
