package dev.dnet.factor;

import java.util.Arrays;

/**
 * Turns an elimination order into a tree of pairwise products, each of which sums out whatever no other table still
 * needs. Tables sit in numbered slots: the inputs, then the constant 1, then one for each step.
 */
final class Schedule {
    private static final int NONE = -1;
    private static final int WIDE = 32;

    final int[][] scopes;
    final double[] sizes;
    final int[] lefts;
    final int[] rights;
    final int[][] summed;
    final int inputs;
    int steps;

    /** Multiplications in one pass. */
    double work;

    /** Cells in all the steps' results. */
    double cells;

    double largest;

    private final int[] states;
    private final int[] uses;
    private final int[] ranks;
    private final int[] firstInBucket;
    private final int[] nextInBucket;
    private final int[] marks;
    private final int[] keptScratch;
    private final int[] summedScratch;

    /** A bucket's tables, each as its size in the high half and its slot in the low. */
    private final long[] bySize;

    private int keptCount;
    private int summedCount;

    Schedule(int[] states, int[][] inputScopes, int[] kept, int[] order) {
        this.states = states;
        inputs = inputScopes.length;
        int most = inputs + order.length + 1;
        scopes = Arrays.copyOf(inputScopes, inputs + 1 + most);
        sizes = new double[scopes.length];
        lefts = new int[most];
        rights = new int[most];
        summed = new int[most][];
        uses = new int[states.length];
        ranks = new int[states.length];
        marks = new int[states.length];
        keptScratch = new int[states.length];
        summedScratch = new int[states.length];
        firstInBucket = new int[order.length + 1];
        nextInBucket = new int[scopes.length];
        bySize = new long[inputs + 1];
        Arrays.fill(firstInBucket, NONE);
        for (int rank = 0; rank < order.length; rank++) {
            ranks[order[rank]] = rank;
        }
        for (int variable : kept) {
            ranks[variable] = order.length;
            uses[variable]++;
        }
        scopes[inputs] = Factor.UNIT.variables;
        sizes[inputs] = 1;
        for (int slot = 0; slot < inputs; slot++) {
            admit(slot);
        }
        for (int rank = 0; rank < order.length; rank++) {
            if (firstInBucket[rank] != NONE) {
                file(multiplyBucket(rank));
            }
        }
        int last = multiplyBucket(order.length);
        scopes[last] = kept;
        double size = Scopes.size(states, kept);
        work += size - sizes[last];
        cells += size - sizes[last];
        sizes[last] = size;
        largest = Math.max(largest, size);
    }

    int slotOf(int step) {
        return inputs + 1 + step;
    }

    private void admit(int slot) {
        for (int variable : scopes[slot]) {
            uses[variable]++;
        }
        sizes[slot] = Scopes.size(states, scopes[slot]);
        file(slot);
    }

    /** Puts a table in the bucket of its first variable to go. */
    private void file(int slot) {
        int bucket = firstInBucket.length - 1;
        for (int variable : scopes[slot]) {
            if (ranks[variable] < bucket) {
                bucket = ranks[variable];
            }
        }
        nextInBucket[slot] = firstInBucket[bucket];
        firstInBucket[bucket] = slot;
    }

    /** Multiplies a bucket's tables from the smallest up, in at least one step. */
    private int multiplyBucket(int bucket) {
        int count = 0;
        for (int slot = firstInBucket[bucket]; slot != NONE; slot = nextInBucket[slot]) {
            bySize[count++] = (long) (int) sizes[slot] << 32 | slot;
        }
        if (count < 2) {
            return multiply(count == 0 ? inputs : (int) bySize[0], inputs);
        }
        if (count > 2) {
            Arrays.sort(bySize, 0, count);
        }
        int product = (int) bySize[0];
        for (int i = 1; i < count; i++) {
            int next = (int) bySize[i];
            product = sizes[next] >= sizes[product] ? multiply(next, product) : multiply(product, next);
        }
        return product;
    }

    /** The smaller table's variables go outermost, so that one of its cells serves a long run of the result's. */
    private int multiply(int larger, int smaller) {
        int slot = slotOf(steps);
        // A variable's mark is the slot if only the larger table has it, and minus the slot if both do.
        for (int variable : scopes[larger]) {
            marks[variable] = slot;
        }
        keptCount = 0;
        summedCount = 0;
        for (int variable : scopes[smaller]) {
            if (marks[variable] == slot) {
                uses[variable]--;
                marks[variable] = -slot;
            } else {
                keepOrSum(variable);
            }
        }
        for (int variable : scopes[larger]) {
            if (marks[variable] != slot) {
                keepOrSum(variable);
            }
        }
        for (int variable : scopes[larger]) {
            if (marks[variable] == slot) {
                keepOrSum(variable);
            }
        }
        putWideVariableLast();
        scopes[slot] = Arrays.copyOf(keptScratch, keptCount);
        summed[steps] = summedCount == 0 ? Factor.UNIT.variables : Arrays.copyOf(summedScratch, summedCount);
        double size = Scopes.size(states, scopes[slot]);
        double terms = Scopes.size(states, summed[steps]);
        sizes[slot] = size;
        cells += size;
        work += size * terms;
        largest = size > largest ? size : largest;
        largest = terms > largest ? terms : largest;
        lefts[steps] = larger;
        rights[steps++] = smaller;
        return slot;
    }

    /** A variable of many states makes a good inner loop by itself. */
    private void putWideVariableLast() {
        for (int i = 0; i < keptCount - 1; i++) {
            int variable = keptScratch[i];
            if (states[variable] >= WIDE && states[variable] > states[keptScratch[i + 1]]) {
                keptScratch[i] = keptScratch[i + 1];
                keptScratch[i + 1] = variable;
            }
        }
    }

    private void keepOrSum(int variable) {
        if (uses[variable] > 1) {
            keptScratch[keptCount++] = variable;
        } else {
            summedScratch[summedCount++] = variable;
        }
    }
}
