package dev.dnet.factor;

import dev.dnet.run.Streams;
import java.util.Arrays;

/** A greedy elimination order on the graph that joins variables sharing a factor. */
final class EliminationOrder {
    /** What the next variable to go has least of. */
    enum Rule {
        /** Cells in the table that it is summed out of. The cheapest to follow. */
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

    /** Under a fill rule: each variable's fill, and its neighbours' total weight. They are updated edge by edge. */
    private final double[] fills;

    private final double[] around;

    /** The variables whose scores the elimination in hand has changed. */
    private final int[] changed;

    private final boolean[] isChanged;
    private int changes;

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
        int tracked = rule == Rule.SIZE ? 0 : count;
        fills = new double[tracked];
        around = new double[tracked];
        changed = new int[tracked];
        isChanged = new boolean[tracked];
        for (int[] scope : scopes) {
            connect(scope);
        }
        for (int variable = 0; variable < count; variable++) {
            dropRepeats(variable);
        }
        for (int variable = 0; variable < tracked; variable++) {
            measureFill(variable);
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
        for (int i = 0; i < count - 1; i++) {
            joinToLater(clique, i, count);
        }
        gone[variable] = true;
        for (int i = 0; i < count; i++) {
            leave(variable, clique[i]);
            rescore(clique[i]);
        }
        for (; changes > 0; changes--) {
            isChanged[changed[changes - 1]] = false;
            rescore(changed[changes - 1]);
        }
    }

    private void joinToLater(int[] clique, int first, int count) {
        int variable = clique[first];
        dropRepeats(variable);
        for (int i = first + 1; i < count; i++) {
            if (marks[clique[i]] != mark) {
                if (rule != Rule.SIZE) {
                    accountForEdge(variable, clique[i]);
                }
                append(variable, clique[i]);
                append(clique[i], variable);
                marks[clique[i]] = mark;
            }
        }
    }

    /** A new edge fills a gap for each common neighbour, and opens gaps to the others. The first end's are marked. */
    private void accountForEdge(int a, int b) {
        double common = 0;
        for (int i = 0; i < listed[b]; i++) {
            int other = neighbours[b][i];
            if (marks[other] == mark) {
                common += weight(other);
                fills[other] -= weight(a) * weight(b);
                if (!isChanged[other]) {
                    isChanged[other] = true;
                    changed[changes++] = other;
                }
            }
        }
        fills[a] += weight(b) * (around[a] - common);
        fills[b] += weight(a) * (around[b] - common);
        around[a] += weight(b);
        around[b] += weight(a);
    }

    /** By now the variable's neighbours are all joined, so a member had gaps only between it and outsiders. */
    private void leave(int variable, int member) {
        degree[member]--;
        if (rule != Rule.SIZE) {
            around[member] -= weight(variable);
            fills[member] -= weight(variable) * (around[member] - around[variable] + weight(member));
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
        double score = rule == Rule.SIZE ? size * states[variable] : fills[variable] + size / (size + 1e4);
        queue.put(variable, handicaps.length == 0 ? score : score * handicaps[variable]);
    }

    private double size(int[] list, int count) {
        double size = 1;
        for (int i = 0; i < count; i++) {
            size *= states[list[i]];
        }
        return size;
    }

    private double weight(int variable) {
        return rule == Rule.FILL ? 1 : states[variable];
    }

    /** Every pair of neighbours, less those that are joined. */
    private void measureFill(int variable) {
        dropRepeats(variable);
        for (int i = 0; i < listed[variable]; i++) {
            int other = neighbours[variable][i];
            double joined = listed[variable] > 1 ? markedWeight(other) : 0;
            fills[variable] += weight(other) * (around[variable] - joined / 2);
            around[variable] += weight(other);
        }
    }

    private double markedWeight(int variable) {
        double total = 0;
        for (int i = 0; i < listed[variable]; i++) {
            total += marks[neighbours[variable][i]] == mark ? weight(neighbours[variable][i]) : 0;
        }
        return total;
    }
}
