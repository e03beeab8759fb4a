package dev.dnet.factor;

import dev.dnet.run.Streams;
import java.util.Arrays;

/** A greedy elimination order on the graph that joins variables sharing a factor. */
final class EliminationOrder {
    /** What the next variable to go has least of. */
    enum Rule {
        /** Cells in the table that its elimination leaves. The cheapest to follow. */
        SIZE,
        /** Edges that its elimination adds. */
        FILL,
        /** Added edges, each counted by the cells of its two ends. */
        WEIGHTED_FILL
    }

    /** No machine holds a table with this many variables, so the search stops there. */
    private static final int HOPELESS_DEGREE = 48;

    private static final double HOPELESS_SCORE = 1e30;

    private final int[] states;
    private final Rule rule;
    private final int[][] neighbours;
    private final int[] listed;
    private final int[] degree;
    private final boolean[] gone;
    private final int[] marks;
    private final VariableQueue queue;
    private final double[] handicaps;
    private int mark;

    private final int[] order;
    private int length;
    private double cells;
    private boolean complete = true;

    /** Any {@code attempt} but 0 gives each variable a random handicap, and so leads to another order. */
    EliminationOrder(int[] states, int[][] scopes, int[] kept, Rule rule, int attempt) {
        handicaps = attempt == 0 ? new double[0] : handicaps(states.length, attempt);
        this.states = states;
        this.rule = rule;
        int count = states.length;
        neighbours = new int[count][];
        listed = new int[count];
        degree = new int[count];
        gone = new boolean[count];
        marks = new int[count];
        queue = new VariableQueue(count);
        order = new int[count];
        for (int[] scope : scopes) {
            connect(scope);
        }
        for (int variable = 0; variable < count; variable++) {
            dropRepeats(variable);
        }
        for (int variable : kept) {
            queue.exclude(variable);
        }
        for (int variable = 0; variable < count; variable++) {
            rescore(variable);
        }
        while (complete && !queue.isEmpty()) {
            eliminate(queue.poll());
        }
    }

    private static double[] handicaps(int count, int attempt) {
        return Streams.of(0, attempt)
                .doubles(count, 1, attempt % 2 == 0 ? 1.5 : 4)
                .toArray();
    }

    int[] variables() {
        return Arrays.copyOf(order, length);
    }

    /** The total size of the cliques, as far as the search went. */
    double cells() {
        return cells;
    }

    boolean isComplete() {
        return complete;
    }

    private void connect(int[] scope) {
        for (int variable : scope) {
            if (neighbours[variable] == null) {
                neighbours[variable] = new int[scope.length + 6];
            }
            for (int other : scope) {
                if (other != variable) {
                    append(variable, other);
                }
            }
        }
    }

    private void append(int variable, int other) {
        if (listed[variable] == neighbours[variable].length) {
            neighbours[variable] = Arrays.copyOf(neighbours[variable], 2 * listed[variable]);
        }
        neighbours[variable][listed[variable]++] = other;
        degree[variable]++;
    }

    /** Tidies a variable's list, and leaves its neighbours marked. */
    private void dropRepeats(int variable) {
        int[] list = neighbours[variable];
        int stamp = ++mark;
        int count = 0;
        for (int i = 0, end = listed[variable]; i < end; i++) {
            int other = list[i];
            if (!gone[other] && marks[other] != stamp) {
                marks[other] = stamp;
                list[count++] = other;
            }
        }
        listed[variable] = count;
        degree[variable] = count;
    }

    private void eliminate(int variable) {
        dropRepeats(variable);
        int[] clique = neighbours[variable];
        int count = listed[variable];
        cells += states[variable] * size(clique, count);
        if (count > HOPELESS_DEGREE) {
            complete = false;
            return;
        }
        order[length++] = variable;
        gone[variable] = true;
        boolean filled = false;
        for (int i = 0; i < count; i++) {
            degree[clique[i]]--;
            filled |= count > 1 && join(clique[i], clique, count);
        }
        for (int i = 0; i < count; i++) {
            rescore(clique[i]);
        }
        if (filled && rule != Rule.SIZE) {
            rescoreAround(clique, count);
        }
    }

    private boolean join(int variable, int[] clique, int count) {
        dropRepeats(variable);
        int before = listed[variable];
        for (int i = 0; i < count; i++) {
            if (clique[i] != variable && marks[clique[i]] != mark) {
                append(variable, clique[i]);
            }
        }
        return listed[variable] > before;
    }

    /** A new edge also lowers the fill of outsiders that touch two members of the clique. */
    private void rescoreAround(int[] clique, int count) {
        int once = ++mark;
        int twice = ++mark;
        int total = 0;
        for (int i = 0; i < count; i++) {
            marks[clique[i]] = twice;
            total += listed[clique[i]];
        }
        int[] touched = new int[total];
        int found = 0;
        for (int i = 0; i < count; i++) {
            for (int k = 0; k < listed[clique[i]]; k++) {
                int other = neighbours[clique[i]][k];
                if (marks[other] == once) {
                    marks[other] = twice;
                    touched[found++] = other;
                } else if (marks[other] != twice) {
                    marks[other] = once;
                }
            }
        }
        for (int i = 0; i < found; i++) {
            rescore(touched[i]);
        }
    }

    private void rescore(int variable) {
        if (neighbours[variable] == null || queue.isExcluded(variable)) {
            return;
        }
        if (degree[variable] > HOPELESS_DEGREE) {
            queue.put(variable, HOPELESS_SCORE * degree[variable]);
            return;
        }
        if (listed[variable] != degree[variable]) {
            dropRepeats(variable);
        }
        double size = size(neighbours[variable], listed[variable]);
        // Among equal fills the smaller table goes first.
        double score = rule == Rule.SIZE ? size : fill(variable) + size / (size + 1e4);
        queue.put(variable, handicaps.length == 0 ? score : score * handicaps[variable]);
    }

    private double size(int[] list, int count) {
        double size = 1;
        for (int i = 0; i < count; i++) {
            size *= states[list[i]];
        }
        return size;
    }

    private double fill(int variable) {
        int[] list = neighbours[variable];
        int count = listed[variable];
        double fill = 0;
        for (int i = 0; i < count - 1; i++) {
            dropRepeats(list[i]);
            for (int k = i + 1; k < count; k++) {
                if (marks[list[k]] != mark) {
                    fill += rule == Rule.FILL ? 1 : (double) states[list[i]] * states[list[k]];
                }
            }
        }
        return fill;
    }
}
