package dev.dnet.model;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The rules for a table's numbers, whether typed or imported. */
final class TableRows {
    private static final double SILENT_MISS = 1e-6;
    private static final double GREATEST_MISS = 0.01;
    private static final double FLOAT_SLACK = 1e-12;
    private static final double[] HALF_UNITS = IntStream.range(0, 330)
            .mapToDouble(places -> 0.5 * Math.pow(10, -places))
            .toArray();

    private final Definition owner;
    private final double[] cells;
    private final int width;

    /** Checks the shape, that each cell is finite and not negative, and that each row has some mass. */
    TableRows(Definition owner, double[] cells) {
        this.owner = owner;
        this.cells = cells;
        this.width = owner.child().size();
        int expected = owner.tableSize();
        String name = owner.child().name();
        if (cells.length != expected) {
            throw new DnetException(Finding.error(
                            "wrong-shape",
                            owner.label() + " has " + Words.count(cells.length, "number") + ", but needs "
                                    + Words.count(expected),
                            "Write " + Words.count((double) expected / width, "row") + " of " + width + ".")
                    .at(new Place.Head(name)));
        }
        for (int i = 0; i < cells.length; i++) {
            if (!Double.isFinite(cells[i]) || cells[i] < 0) {
                String what = cells[i] < 0 ? "negative (" + Words.number(cells[i], 6) + ")" : "not a finite number";
                throw new DnetException(Finding.error(
                                "bad-cell",
                                "the cell for " + owner.child().is(i % width) + " in " + rowName(i / width) + " is "
                                        + what,
                                "Every cell must be a finite number, zero or more.")
                        .at(new Place.Cell(name, i / width, i % width)));
            }
        }
        for (int row = 0; row < expected / width; row++) {
            double sum = sum(row);
            if (sum == 0 || Double.isInfinite(sum)) {
                throw rowError(row, sum == 0 ? "Give at least one state a positive number." : "Scale the row down.");
            }
        }
    }

    static double halfUnit(int places) {
        return HALF_UNITS[Math.min(places, HALF_UNITS.length - 1)];
    }

    /** Refuses a row whose miss rounding cannot explain, and returns a note on those where it can. */
    List<Finding> requireSumsOfOne(int[] places) {
        if (places.length != 0 && places.length != cells.length) {
            throw new IllegalArgumentException("places must be empty, or as long as cells");
        }
        int first = -1;
        int rounded = 0;
        for (int row = 0; row < cells.length / width; row++) {
            double miss = Math.abs(sum(row) - 1);
            if (miss <= SILENT_MISS + FLOAT_SLACK) {
                continue;
            }
            int finest = places.length == 0
                    ? 0
                    : Arrays.stream(places, row * width, (row + 1) * width)
                            .max()
                            .orElse(0);
            if (finest <= 0 || miss > GREATEST_MISS + FLOAT_SLACK || miss >= width * halfUnit(finest) - FLOAT_SLACK) {
                throw rowError(
                        row,
                        looksTransposed()
                                ? "The table looks transposed: each row must be one distribution of " + owner.child()
                                        + ". Swap rows and columns."
                                : "Make it sum to 1, or write weights<...> to have each row normalised.");
            }
            first = rounded++ == 0 ? row : first;
        }
        if (rounded == 0) {
            return List.of();
        }
        String others = rounded > 1 ? ", like " + Words.count(rounded - 1, "other row") : "";
        return List.of(Finding.info(
                        "rounded-row", sumText(first) + "; rounding explains that, so it was renormalised" + others, "")
                .at(new Place.Row(owner.child().name(), first)));
    }

    double[] normalised() {
        double[] normalised = new double[cells.length];
        for (int row = 0; row < cells.length / width; row++) {
            double sum = sum(row);
            for (int i = row * width; i < (row + 1) * width; i++) {
                normalised[i] = cells[i] / sum;
            }
        }
        return normalised;
    }

    private boolean looksTransposed() {
        int rows = cells.length / width;
        double[] sums = new double[rows];
        for (int i = 0; i < cells.length; i++) {
            sums[i % rows] += cells[i];
        }
        return rows > 1 && Arrays.stream(sums).allMatch(sum -> Math.abs(sum - 1) <= GREATEST_MISS);
    }

    private double sum(int row) {
        double sum = 0;
        for (int i = row * width; i < (row + 1) * width; i++) {
            sum += cells[i];
        }
        return sum;
    }

    private DnetException rowError(int row, String remedy) {
        return new DnetException(Finding.error("row-sum", sumText(row), remedy)
                .at(new Place.Row(owner.child().name(), row)));
    }

    private String sumText(int row) {
        return rowName(row) + " sums to " + Words.number(sum(row), 8);
    }

    private String rowName(int row) {
        return owner.parents().isEmpty()
                ? owner.label()
                : "the row " + Grid.describe(owner.parents(), row) + " of " + owner.label();
    }
}
