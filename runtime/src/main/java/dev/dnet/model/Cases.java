package dev.dnet.model;

import dev.dnet.finding.Finding;
import java.util.List;
import java.util.function.Consumer;

/** Weighted rows that can be read again and again, and may have missing cells. */
public interface Cases {
    /** The state of a missing cell. */
    int MISSING = -1;

    /** Takes one row at a time. The array is reused, so copy what must last. */
    @FunctionalInterface
    interface Sink {
        void accept(int[] states, double weight);
    }

    List<Variable> columns();

    /** Gives every row to the sink in order, with its states in the order of {@link #columns}. */
    void read(Sink sink);

    /** Warnings about how the rows are being read. */
    default List<Finding> findings() {
        return List.of();
    }

    /**
     * About this many readers that share the rows between them, for several threads. If one fails, the split itself may
     * be to blame: {@link #read} then has the last word.
     */
    default List<Consumer<Sink>> parts(int count) {
        return List.of(this::read);
    }
}
