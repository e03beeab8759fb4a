package dev.dnet.fit;

import dev.dnet.model.Grid;
import dev.dnet.model.Regression;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/**
 * A regression's rows, as lists of the columns that are one. Column 0 is the intercept, and each parent has a column
 * for every state that occurs but its first, the reference.
 */
final class Design {
    /** Gives a row's state of one member of the family, the child last; negative if it is missing. */
    @FunctionalInterface
    interface Cells {
        int state(int row, int member);
    }

    /** In place of a column: the reference, or a state that never occurs. */
    static final int NONE = -1;

    final Regression regression;
    /** The rows that are used, by their number in the source. */
    final int[] sources;

    final int[] outcomes;
    final int[] ends;
    final int[] active;
    /** By parent and state. */
    final int[][] columns;
    /** The weight of rows by parent, its state and the outcome. */
    final double[][][] counts;

    final double[] outcomeCounts;
    final double[] weights;
    final int width;

    private double[][] products = {};

    Design(Regression regression, double[] sourceWeights, Cells cells) {
        this.regression = regression;
        int[] sizes = Grid.sizes(regression.parents());
        this.outcomeCounts = new double[regression.child().size()];
        this.counts = Arrays.stream(sizes)
                .mapToObj(size -> new double[size][outcomeCounts.length])
                .toArray(double[][][]::new);
        int[] used = new int[sourceWeights.length];
        int[] states = new int[sizes.length + 1];
        int rows = 0;
        for (int row = 0; row < used.length; row++) {
            if (read(cells, row, states)) {
                used[rows++] = row;
                count(states, sourceWeights[row]);
            }
        }
        this.sources = Arrays.copyOf(used, rows);
        this.weights = weightsOf(sourceWeights);
        this.columns = new int[sizes.length][];
        int next = 1;
        for (int i = 0; i < sizes.length; i++) {
            columns[i] = new int[sizes[i]];
            int reference = reference(i);
            for (int k = 0; k < sizes[i]; k++) {
                columns[i][k] = k > reference && occurs(i, k) ? next++ : NONE;
            }
        }
        this.width = next;
        this.outcomes = new int[rows];
        this.ends = new int[rows];
        int[] list = new int[4 * rows + states.length];
        for (int row = 0; row < rows; row++) {
            int start = start(row);
            list = start + states.length > list.length ? Arrays.copyOf(list, 2 * list.length) : list;
            ends[row] = append(cells, sources[row], list, start);
            outcomes[row] = cells.state(sources[row], sizes.length);
        }
        this.active = list;
    }

    private static boolean read(Cells cells, int row, int[] states) {
        int missing = 0;
        for (int member = 0; member < states.length; member++) {
            states[member] = cells.state(row, member);
            missing |= states[member];
        }
        return missing >= 0;
    }

    private void count(int[] states, double weight) {
        int outcome = states[counts.length];
        outcomeCounts[outcome] += weight;
        for (int i = 0; i < counts.length; i++) {
            counts[i][states[i]][outcome] += weight;
        }
    }

    private int append(Cells cells, int source, int[] list, int start) {
        int end = start;
        list[end++] = 0;
        for (int i = 0; i < columns.length; i++) {
            int column = columns[i][cells.state(source, i)];
            list[end] = column;
            end += column == NONE ? 0 : 1;
        }
        return end;
    }

    int rows() {
        return sources.length;
    }

    int start(int row) {
        return row == 0 ? 0 : ends[row - 1];
    }

    double cases() {
        return Arrays.stream(outcomeCounts).sum();
    }

    boolean occurs(int parent, int state) {
        for (double count : counts[parent][state]) {
            if (count > 0) {
                return true;
            }
        }
        return false;
    }

    int reference(int parent) {
        int state = 0;
        while (state < counts[parent].length - 1 && !occurs(parent, state)) {
            state++;
        }
        return state;
    }

    double[] weightsOf(double[] sourceWeights) {
        return Arrays.stream(sources)
                .mapToDouble(source -> sourceWeights[source])
                .toArray();
    }

    /** A parent's effect in one state, in the block of parameters that starts at {@code offset}. */
    double effect(int parent, int state, double[] parameters, int offset, DoubleSupplier unseen) {
        return columns[parent][state] != NONE
                ? parameters[offset + columns[parent][state]]
                : occurs(parent, state) ? 0 : unseen.getAsDouble();
    }

    /** The sum of a row's coefficients in the block of parameters that starts at {@code offset}. */
    double predictor(int row, double[] parameters, int offset) {
        double sum = 0;
        for (int i = start(row); i < ends[row]; i++) {
            sum += parameters[offset + active[i]];
        }
        return sum;
    }

    /** Adds an amount at each of a row's columns. */
    void add(int row, double amount, double[] vector, int offset) {
        for (int i = start(row); i < ends[row]; i++) {
            vector[offset + active[i]] += amount;
        }
    }

    /** Adds an amount at each pair of a row's columns in one block of a matrix, but only on and below its diagonal. */
    void addPairs(int row, double amount, double[][] matrix, int rowOffset, int columnOffset) {
        int start = start(row);
        for (int i = start; i < ends[row]; i++) {
            double[] line = matrix[rowOffset + active[i]];
            int end = rowOffset == columnOffset ? i + 1 : ends[row];
            for (int other = start; other < end; other++) {
                line[columnOffset + active[other]] += amount;
            }
        }
    }

    /** The intercept's column and those of some parents. */
    BitSet columnsOf(BitSet parents) {
        BitSet used = new BitSet();
        used.set(0);
        parents.stream()
                .flatMap(i -> Arrays.stream(columns[i]))
                .filter(column -> column != NONE)
                .forEach(used::set);
        return used;
    }

    /** Those of some parents' columns that are sums and differences of earlier ones, and so cannot be estimated. */
    BitSet aliased(BitSet parents) {
        BitSet used = columnsOf(parents);
        BitSet aliased = new BitSet();
        // With more columns than cases most are aliased by chance, and the penalty settles them more fairly.
        if (used.cardinality() > cases()) {
            return aliased;
        }
        if (products.length == 0) {
            products = new double[width][width];
            IntStream.range(0, rows()).forEach(row -> addPairs(row, 1, products, 0, 0));
        }
        double[][] gram = Arrays.stream(products).map(double[]::clone).toArray(double[][]::new);
        for (int c = 0; c >= 0; c = used.nextSetBit(c + 1)) {
            if (gram[c][c] < 1e-7) {
                aliased.set(c);
                continue;
            }
            for (int i = c + 1; i < width; i++) {
                double share = gram[i][c] / gram[c][c];
                for (int j = c + 1; j <= i; j++) {
                    gram[i][j] -= share * gram[j][c];
                }
            }
        }
        return aliased;
    }
}
