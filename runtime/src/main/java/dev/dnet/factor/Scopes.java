package dev.dnet.factor;

import java.util.Arrays;

/** Index arithmetic on tables whose last variable changes fastest. */
public final class Scopes {
    private Scopes() {}

    /** The number of cells, as a double so that it cannot overflow. */
    public static double size(int[] states, int[] scope) {
        double size = 1;
        for (int variable : scope) {
            size *= states[variable];
        }
        return size;
    }

    /** The variables of a scope that an assignment leaves {@link Factor#FREE}; the same array if all are. */
    public static int[] free(int[] scope, int[] assignment) {
        int count = 0;
        for (int variable : scope) {
            if (assignment[variable] < 0) {
                count++;
            }
        }
        if (count == scope.length) {
            return scope;
        }
        int[] free = new int[count];
        count = 0;
        for (int variable : scope) {
            if (assignment[variable] < 0) {
                free[count++] = variable;
            }
        }
        return free;
    }

    /** The cells that agree with an assignment, in order. */
    public static int[] cellsAt(int[] states, int[] scope, int[] assignment) {
        int count = 1;
        int first = 0;
        for (int variable : scope) {
            int state = assignment[variable];
            first = first * states[variable] + (state < 0 ? 0 : state);
            count *= state < 0 ? states[variable] : 1;
        }
        int[] cells = new int[count];
        cells[0] = first;
        int filled = 1;
        int stride = 1;
        for (int i = scope.length - 1; i >= 0; i--) {
            if (assignment[scope[i]] < 0) {
                filled = repeat(cells, filled, states[scope[i]], stride);
            }
            stride *= states[scope[i]];
        }
        return cells;
    }

    /** The cell of an assignment that fixes the whole scope. */
    public static int cell(int[] states, int[] scope, int[] assignment) {
        int cell = 0;
        for (int variable : scope) {
            cell = cell * states[variable] + assignment[variable];
        }
        return cell;
    }

    /** Writes a cell's states into an assignment. */
    public static void decode(int[] states, int[] scope, int cell, int[] assignment) {
        int rest = cell;
        for (int i = scope.length - 1; i >= 0; i--) {
            assignment[scope[i]] = rest % states[scope[i]];
            rest /= states[scope[i]];
        }
    }

    /** How far apart a variable's neighbouring states lie in a table, or 0 if the table lacks it. */
    public static int stride(int[] states, int[] scope, int variable) {
        int stride = 1;
        for (int i = scope.length - 1; i >= 0; i--) {
            if (scope[i] == variable) {
                return stride;
            }
            stride *= states[scope[i]];
        }
        return 0;
    }

    /** Whether a scope names a variable. */
    public static boolean contains(int[] scope, int variable) {
        for (int member : scope) {
            if (member == variable) {
                return true;
            }
        }
        return false;
    }

    /** A scope, followed by those of some more variables that are new to it. */
    public static int[] union(int[] scope, int[] more) {
        int[] union = new int[scope.length + more.length];
        Arrays.fill(union, Factor.FREE);
        System.arraycopy(scope, 0, union, 0, scope.length);
        int count = scope.length;
        for (int variable : more) {
            if (!contains(union, variable)) {
                union[count++] = variable;
            }
        }
        return Arrays.copyOf(union, count);
    }

    /** For each cell of a table, the cell that it falls in of a table over some of its variables. */
    public static int[] projection(int[] states, int[] scope, int[] onto) {
        int[] cells = new int[(int) size(states, scope)];
        int filled = 1;
        for (int i = scope.length - 1; i >= 0; i--) {
            filled = repeat(cells, filled, states[scope[i]], stride(states, onto, scope[i]));
        }
        return cells;
    }

    /** A table summed down to some of its variables. */
    public static double[] summed(int[] states, int[] scope, double[] cells, int[] onto) {
        double[] sums = new double[(int) size(states, onto)];
        int[] places = projection(states, scope, onto);
        for (int cell = 0; cell < places.length; cell++) {
            sums[places[cell]] += cells[cell];
        }
        return sums;
    }

    /** An assignment that fixes nothing. */
    public static int[] unassigned(int variables) {
        int[] assignment = new int[variables];
        Arrays.fill(assignment, Factor.FREE);
        return assignment;
    }

    /** Extends the first {@code filled} offsets by a slower axis, and returns their new number. */
    static int repeat(int[] offsets, int filled, int count, int stride) {
        int end = filled * count;
        for (int i = filled; i < end; i++) {
            offsets[i] = offsets[i - filled] + stride;
        }
        return end;
    }
}
