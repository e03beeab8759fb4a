package dev.dnet.impute;

import dev.dnet.model.CaseTable;
import dev.dnet.model.Cases;
import dev.dnet.model.Grid;
import dev.dnet.model.Model;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Cases in memory, with a column for each of a model's variables, whose missing cells can be filled in.
 *
 * @param seen as given, by row; never changed
 * @param filled with missing cells filled where that has been done. A complete row shares its array with {@code seen}.
 * @param origins each row's place among the data's distinct rows
 */
public record CaseRows(int[] sizes, int[][] seen, int[][] filled, double[] weights, int[] origins) {
    /** One row for each case. */
    public static CaseRows of(Model model, List<int[]> cases) {
        double[] weights = new double[cases.size()];
        Arrays.fill(weights, 1);
        int[][] seen = cases.toArray(int[][]::new);
        return new CaseRows(
                        Grid.sizes(model.variables()),
                        seen,
                        seen,
                        weights,
                        IntStream.range(0, seen.length).toArray())
                .copy();
    }

    /** The data's distinct rows. The incomplete ones are split into single cases, or about {@code copies} equal shares in all. */
    public static CaseRows distinct(Model model, int copies) {
        CaseTable data = model.data().distinct();
        int[] columns =
                model.variables().stream().mapToInt(data.columns()::indexOf).toArray();
        int[][] distinct = new int[data.size()][];
        Arrays.setAll(
                distinct,
                row -> Arrays.stream(columns)
                        .map(column -> column < 0 ? Cases.MISSING : data.state(row, column))
                        .toArray());
        double incomplete = IntStream.range(0, distinct.length)
                .filter(row -> isIncomplete(distinct[row]))
                .mapToDouble(data::weight)
                .sum();
        int[] parts = new int[distinct.length];
        Arrays.setAll(
                parts,
                row -> isIncomplete(distinct[row])
                        ? Math.max(1, (int) (data.weight(row) * Math.min(1, copies / incomplete)))
                        : 1);
        int[] origins = IntStream.range(0, parts.length)
                .flatMap(row -> IntStream.range(0, parts[row]).map(part -> row))
                .toArray();
        int[][] seen = Arrays.stream(origins).mapToObj(row -> distinct[row]).toArray(int[][]::new);
        return new CaseRows(
                        Grid.sizes(model.variables()),
                        seen,
                        seen,
                        Arrays.stream(origins)
                                .mapToDouble(row -> data.weight(row) / parts[row])
                                .toArray(),
                        origins)
                .copy();
    }

    static boolean isIncomplete(int[] row) {
        for (int state : row) {
            if (state == Cases.MISSING) {
                return true;
            }
        }
        return false;
    }

    /** A copy whose cells can be filled without changing this one. */
    public CaseRows copy() {
        int[][] own = new int[seen.length][];
        Arrays.setAll(own, row -> isIncomplete(seen[row]) ? filled[row].clone() : seen[row]);
        return new CaseRows(sizes, seen, own, weights, origins);
    }

    /** A family's counts, from the rows where its child, the last, was seen and its parents are filled. */
    public double[] counts(int[] family, double[] rowWeights) {
        return counts(family, rowWeights, seen);
    }

    /** The same, from the rows that have the child in {@code outcomes}. */
    double[] counts(int[] family, double[] rowWeights, int[][] outcomes) {
        double[] counts = new double[Arrays.stream(family).map(j -> sizes[j]).reduce(1, (a, b) -> a * b)];
        for (int row = 0; row < seen.length; row++) {
            int cell = 0;
            int missing = outcomes[row][family[family.length - 1]];
            for (int j : family) {
                cell = cell * sizes[j] + filled[row][j];
                missing |= filled[row][j];
            }
            if (missing >= 0) {
                counts[cell] += rowWeights[row];
            }
        }
        return counts;
    }

    public double[] byDistinctRow(double[] rowWeights) {
        double[] sums = new double[origins.length == 0 ? 0 : origins[origins.length - 1] + 1];
        for (int row = 0; row < origins.length; row++) {
            sums[origins[row]] += rowWeights[row];
        }
        return sums;
    }
}
