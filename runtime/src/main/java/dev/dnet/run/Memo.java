package dev.dnet.run;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Keeps what is derived from an immutable object, such as a model's counts and fits, for as long as that object lives. */
public final class Memo {
    private final Map<Object, Object> values = new ConcurrentHashMap<>();

    /** The value for a key, computed on first use. No lock is held meanwhile, so one job never waits for another. */
    public <T> T get(Object key, Class<T> type, Supplier<T> compute) {
        Object value = values.get(key);
        if (value == null) {
            T fresh = compute.get();
            value = Objects.requireNonNullElse(values.putIfAbsent(key, fresh), fresh);
        }
        return type.cast(value);
    }

    public <T> T get(Class<T> type, Supplier<T> compute) {
        return get(type, type, compute);
    }

    public boolean has(Object key) {
        return values.containsKey(key);
    }
}
