package dev.dnet.dependency.ce;

import dev.dnet.dependency.network.Space;
import java.util.Arrays;

/**
 * The log joint of the ensemble's member at one anchor: each interaction, measured from the anchor, is averaged over
 * the conditionals of its variables. One instance is scratch space for one thread.
 */
final class Member {
    private final Space space;
    private final double[] logs;
    private final int[] differing;
    private final double[] reciprocals;

    Member(Space space) {
        this.space = space;
        this.logs = new double[space.cells()];
        this.differing = new int[space.cells()];
        this.reciprocals = new double[space.axes() + 1];
        Arrays.setAll(reciprocals, order -> 1.0 / Math.max(1, order));
    }

    /**
     * Returns the member's log, in an array that the next call overwrites.
     *
     * @param conditionals the log conditionals of the last axes, each over all cells
     */
    double[] at(int[] anchor, double[]... conditionals) {
        Arrays.fill(logs, 0);
        for (int c = 0; c < conditionals.length; c++) {
            int axis = space.axes() - conditionals.length + c;
            for (int state = 0; state < space.size(axis); state++) {
                if (state != anchor[axis]) {
                    addContrast(
                            space.starts(axis),
                            state * space.stride(axis),
                            anchor[axis] * space.stride(axis),
                            conditionals[c]);
                }
            }
        }
        alongEveryAxis(anchor, -1);
        divideByOrder(anchor);
        alongEveryAxis(anchor, 1);
        return logs;
    }

    private void addContrast(int[] starts, int shift, int anchorShift, double[] conditional) {
        for (int start : starts) {
            logs[start + shift] += conditional[start + shift] - conditional[start + anchorShift];
        }
    }

    // With sign -1 this turns values into interactions, and with +1 back again.
    private void alongEveryAxis(int[] anchor, double sign) {
        for (int axis = 0; axis < space.axes(); axis++) {
            for (int state = 0; state < space.size(axis); state++) {
                if (state != anchor[axis]) {
                    addAnchor(space.starts(axis), state * space.stride(axis), anchor[axis] * space.stride(axis), sign);
                }
            }
        }
    }

    private void addAnchor(int[] starts, int shift, int anchorShift, double sign) {
        for (int start : starts) {
            logs[start + shift] += sign * logs[start + anchorShift];
        }
    }

    private void divideByOrder(int[] anchor) {
        differing[0] = 0;
        for (int axis = space.axes() - 1; axis >= 0; axis--) {
            for (int state = space.size(axis) - 1; state >= 0; state--) {
                extend(space.stride(axis), state, state == anchor[axis] ? 0 : 1);
            }
        }
        for (int x = 0; x < logs.length; x++) {
            logs[x] *= reciprocals[differing[x]];
        }
    }

    private void extend(int filled, int state, int step) {
        for (int x = 0; x < filled; x++) {
            differing[state * filled + x] = differing[x] + step;
        }
    }
}
