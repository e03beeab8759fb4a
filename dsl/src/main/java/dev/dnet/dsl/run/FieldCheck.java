package dev.dnet.dsl.run;

import dev.dnet.answer.Answer;
import dev.dnet.dsl.program.Expectation;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tests one {@code expect} statement against the fields of an answer. */
final class FieldCheck {
    private FieldCheck() {}

    static Optional<Finding> failure(Expectation expectation, Answer answer) {
        Object field = answer.fields();
        String path = Words.name(expectation.query());
        for (String name : expectation.fields().isEmpty() ? List.of("value") : expectation.fields()) {
            Object inner = child(field, name);
            if (inner == null) {
                return Optional.of(
                        Finding.error("unknown-field", path + " has no field " + Words.name(name), offer(field, name)));
            }
            field = inner;
            path += expectation.fields().isEmpty() ? "" : "." + Words.name(name);
        }
        if (field instanceof Map<?, ?> || field instanceof List<?>) {
            return Optional.of(Finding.error("unknown-field", path + " has several values", offer(field, "")));
        }
        String using = answer.method().equals("none") ? "" : " by " + answer.method();
        if (field instanceof Number number && expectation.number().isPresent()) {
            double expected = expectation.number().getAsDouble();
            double miss = Math.abs(number.doubleValue() - expected);
            // A bound such as 0.3 - 0.1 is met exactly in decimals, but not quite in binary.
            return miss <= expectation.tolerance() + 2 * Math.ulp(expected)
                    ? Optional.empty()
                    : failed(
                            path + " is " + Words.number(number.doubleValue(), 10) + using + ", not "
                                    + Words.number(expected, 10),
                            "It is off by " + Words.number(miss) + ", and the tolerance is "
                                    + Words.number(expectation.tolerance()) + ".");
        }
        String actual = field instanceof Number number ? Words.number(number.doubleValue(), 10) : field.toString();
        return actual.equals(expectation.word())
                ? Optional.empty()
                : failed(path + " is " + actual + using + ", not " + expectation.word(), "");
    }

    private static Optional<Finding> failed(String message, String detail) {
        return Optional.of(Finding.error("expect-failed", message, "Correct the model, or the expected value.")
                .because(detail));
    }

    /** A field of a map; or an item of a list, by its position from 0 or by its method or term. */
    private static @Nullable Object child(Object field, String name) {
        if (field instanceof Map<?, ?> map) {
            return map.get(name);
        }
        if (!(field instanceof List<?> list)) {
            return null;
        }
        if (name.matches("[0-9]{1,9}")) {
            int index = Integer.parseInt(name);
            return index < list.size() ? list.get(index) : null;
        }
        List<?> named = list.stream()
                .filter(item -> item instanceof Map<?, ?> row
                        && (name.equals(row.get("method")) || name.equals(row.get("term"))))
                .toList();
        return named.size() == 1 ? named.get(0) : null;
    }

    private static String offer(Object field, String name) {
        if (field instanceof Map<?, ?> map) {
            return Words.offer(name, map.keySet().stream().map(Object::toString).toList());
        }
        return field instanceof List<?> list
                ? "It is a list of " + Words.count(list.size(), "item") + ": pick one by its position, from 0."
                : "It is a single value.";
    }
}
