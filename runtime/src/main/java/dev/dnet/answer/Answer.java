package dev.dnet.answer;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A result, and how it was reached.
 *
 * @param options the method's options with its defaults filled in: numbers, strings and lists of strings
 * @param notes sentences to print with the result
 * @param findings warnings about this query
 */
public record Answer(
        String method, Map<String, Object> options, Result result, List<String> notes, List<Finding> findings) {
    public Answer {
        options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
        notes = List.copyOf(notes);
        findings = List.copyOf(findings);
    }

    public static Answer of(String method, Result result) {
        return new Answer(method, Map.of(), result, List.of(), List.of());
    }

    /** The number that was asked for. If the query failed, this throws its error. */
    public Quantity quantity() {
        return as(Result.Value.class).quantity();
    }

    /** The result as the given kind. If the query failed, this throws its error. */
    public <R extends Result> R as(Class<R> kind) {
        if (result instanceof Result.Failure failure && !kind.isInstance(result)) {
            throw new DnetException(failure.reason(), failure.finding());
        }
        return kind.cast(result);
    }

    /** The fields that JSON prints and {@code expect} reads. */
    public Map<String, Object> fields() {
        return Fields.of(this);
    }
}
