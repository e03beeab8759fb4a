package dev.dnet.dependency.network;

import dev.dnet.model.Grid;
import java.util.Arrays;

/**
 * The cells of a flat array over some axes, the last fastest. A line along an axis is the set of cells that differ in
 * that axis alone; loops run over all lines at once, so that they are long whatever the stride.
 */
public final class Space {
    private final int[] sizes;
    private final int[] strides;
    private final int[][] starts;
    private final int cells;

    public Space(int[] sizes) {
        this.sizes = sizes;
        this.strides = Grid.strides(sizes);
        this.cells = sizes.length == 0 ? 1 : sizes[0] * strides[0];
        this.starts = new int[sizes.length][];
        for (int axis = 0; axis < sizes.length; axis++) {
            int[] others = sizes.clone();
            others[axis] = 1;
            starts[axis] = Grid.offsets(others, strides);
        }
    }

    public int cells() {
        return cells;
    }

    public int axes() {
        return sizes.length;
    }

    public int[] sizes() {
        return sizes;
    }

    public int size(int axis) {
        return sizes[axis];
    }

    public int stride(int axis) {
        return strides[axis];
    }

    /** The first cell of each line along the axis. */
    public int[] starts(int axis) {
        return starts[axis];
    }

    public int state(int cell, int axis) {
        return cell / strides[axis] % sizes[axis];
    }

    /** The first cell of the line through a cell. */
    public int start(int cell, int axis) {
        return cell - state(cell, axis) * strides[axis];
    }

    /** For each cell, its index in a table over the given axes alone. */
    public int[] projection(int[] axes) {
        int[] steps = new int[sizes.length];
        int step = 1;
        for (int i = axes.length - 1; i >= 0; i--) {
            steps[axes[i]] = step;
            step *= sizes[axes[i]];
        }
        return Grid.offsets(sizes, steps);
    }

    /** Writes the total of each line along the axis into the start of {@code sums}. */
    public void lineSums(int axis, double[] values, double[] sums) {
        int[] first = starts[axis];
        int stride = strides[axis];
        if (sizes[axis] == 2) {
            for (int line = 0; line < first.length; line++) {
                sums[line] = values[first[line]] + values[first[line] + stride];
            }
            return;
        }
        Arrays.fill(sums, 0, first.length, 0);
        for (int shift = 0; shift < sizes[axis] * stride; shift += stride) {
            for (int line = 0; line < first.length; line++) {
                sums[line] += values[first[line] + shift];
            }
        }
    }

    /** Gives each cell its line's amount. */
    public void spread(int axis, double[] amounts, double[] out) {
        int[] first = starts[axis];
        for (int shift = 0; shift < sizes[axis] * strides[axis]; shift += strides[axis]) {
            for (int line = 0; line < first.length; line++) {
                out[first[line] + shift] = amounts[line];
            }
        }
    }

    /** Gives each cell the total of its line. {@code out} may be {@code values}. */
    public void lineTotals(int axis, double[] values, double[] scratch, double[] out) {
        lineSums(axis, values, scratch);
        spread(axis, scratch, out);
    }
}
