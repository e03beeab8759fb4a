package dev.dnet.model;

import java.util.List;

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
}
