package dev.dnet.query;

import org.jspecify.annotations.Nullable;

/** A question, and the method to answer it with; with none, the best available. */
public record Query(Question question, @Nullable Method method) {
    public static Query of(Question question) {
        return new Query(question, null);
    }

    public Query using(Method other) {
        return new Query(question, other);
    }
}
