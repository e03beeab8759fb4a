package dev.dnet.model;

import java.util.Arrays;

/**
 * A cross-tabulation of some variables, the last fastest.
 *
 * @param cells the weight of the rows that have all of them
 * @param incomplete the weight of the rows that lack some
 */
public record Counts(double[] cells, double incomplete) {
    public double total() {
        return Arrays.stream(cells).sum();
    }
}
