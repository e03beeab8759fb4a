package dev.dnet.factor;

import dev.dnet.run.Budget;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One product of two tables with some variables summed out, and every loop over it. The result is walked in blocks,
 * and an operand's cell is the sum of three tabulated offsets: the block's, the place in it, and the summed term's.
 */
final class Step {
    private static final int BLOCK_CELLS = 256;
    private static final int PRODUCTS_A_SHARE = 1 << 17;
    private static final int SHORTEST_RUN = 12;
    private static final int LEAST_PACKED = 1024;

    /** Each thread holds a copy of this many cells, which no plan's budget counts. */
    private static final int MOST_PACKED = 1 << 17;

    private static final int[] ORIGIN = {0};

    final int left;
    final int right;
    final int[] scope;
    final int size;

    /** Whether one cell of the right operand serves a whole block, so that its zeros can be skipped. */
    private final boolean runs;

    /** With runs, how many blocks read the same cells of the left operand. They lie evenly spaced. */
    private final int repeats;

    private final int[] blockA;
    private final int[] blockB;
    private final int[] placeA;
    private final int[] placeB;
    private final int[] termA;
    private final int[] termB;

    Step(int[] states, Schedule schedule, int step) {
        left = schedule.lefts[step];
        right = schedule.rights[step];
        scope = schedule.scopes[schedule.slotOf(step)];
        size = (int) schedule.sizes[schedule.slotOf(step)];
        int[] a = schedule.scopes[left];
        int[] b = schedule.scopes[right];
        int outer = scope.length;
        int run = 1;
        while (outer > 0 && !Scopes.contains(b, scope[outer - 1])) {
            run *= states[scope[--outer]];
        }
        runs = run >= SHORTEST_RUN;
        int same = 1;
        for (int i = 0; runs && i < outer && !Scopes.contains(a, scope[i]); i++) {
            same *= states[scope[i]];
        }
        repeats = same;
        int[] summed = schedule.summed[step];
        int terms = (int) Scopes.size(states, summed);
        // A small step would spend longer on tabulating a wide block than on starting several narrow ones.
        double widest = Math.min(BLOCK_CELLS, Math.sqrt(8.0 * size * terms));
        int split = scope.length;
        int places = 1;
        while (split > (runs ? outer : 0) && (places < 16 || (double) places * states[scope[split - 1]] <= widest)) {
            places *= states[scope[--split]];
        }
        blockA = offsets(states, a, scope, 0, split, size / places);
        blockB = offsets(states, b, scope, 0, split, size / places);
        placeA = offsets(states, a, scope, split, scope.length, places);
        placeB = offsets(states, b, scope, split, scope.length, places);
        termA = offsets(states, a, summed, 0, summed.length, terms);
        termB = offsets(states, b, summed, 0, summed.length, terms);
    }

    private static int[] offsets(int[] states, int[] operand, int[] axes, int from, int to, int count) {
        if (count == 1) {
            return ORIGIN;
        }
        int[] offsets = new int[count];
        int filled = 1;
        for (int i = to - 1; i >= from; i--) {
            filled = Scopes.repeat(offsets, filled, states[axes[i]], Scopes.stride(states, operand, axes[i]));
        }
        return offsets;
    }

    int terms() {
        return termA.length;
    }

    /** The left operand's cell in one term of a result cell. */
    int leftCell(int cell, int term) {
        return blockA[cell / placeA.length] + placeA[cell % placeA.length] + termA[term];
    }

    int rightCell(int cell, int term) {
        return blockB[cell / placeB.length] + placeB[cell % placeB.length] + termB[term];
    }

    /** Writes the result over zeros. Its blocks are independent, so a large step shares them between threads. */
    void sumProducts(double[] a, double[] b, double[] out, Budget budget) {
        int shares = (int) Math.min(blockA.length, (long) size * termA.length / PRODUCTS_A_SHARE);
        if (shares < 4) {
            sumProducts(a, b, 0, blockA.length, out);
        } else {
            budget.parallel(
                    shares,
                    share -> sumProducts(
                            a,
                            b,
                            (int) ((long) share * blockA.length / shares),
                            (int) ((share + 1L) * blockA.length / shares),
                            out));
        }
    }

    private void sumProducts(double[] a, double[] b, int fromBlock, int toBlock, double[] out) {
        if (runs && size >= LEAST_PACKED && (long) termA.length * placeA.length <= MOST_PACKED) {
            sumPacked(a, b, fromBlock, toBlock, out);
            return;
        }
        for (int block = fromBlock; block < toBlock; block++) {
            int start = block * placeA.length;
            if (!runs && termA.length > placeA.length) {
                for (int place = 0; place < placeA.length; place++) {
                    out[start + place] =
                            dot(a, blockA[block] + placeA[place], termA, b, blockB[block] + placeB[place], termB);
                }
            } else {
                for (int term = 0; term < termA.length; term++) {
                    int baseB = blockB[block] + termB[term];
                    if (!runs || b[baseB] != 0) {
                        addProducts(a, blockA[block] + termA[term], b, baseB, out, start);
                    }
                }
            }
        }
    }

    /** Takes together the blocks that read the same runs, and packs those into arrays, so that the loop vectorises. */
    private void sumPacked(double[] a, double[] b, int from, int to, double[] out) {
        var packed = new PackedRuns(a, termA, placeA);
        int spacing = blockA.length / repeats;
        for (int turn = from; turn < to; turn++) {
            int block = turn % repeats * spacing + turn / repeats;
            packed.mix(blockA[block], b, blockB[block], termB, out, block * placeA.length);
        }
    }

    private static double dot(double[] a, int baseA, int[] atA, double[] b, int baseB, int[] atB) {
        double sum = 0;
        for (int i = 0; i < atA.length; i++) {
            sum += a[baseA + atA[i]] * b[baseB + atB[i]];
        }
        return sum;
    }

    private void addProducts(double[] a, int baseA, double[] b, int baseB, double[] out, int start) {
        int[] atA = placeA;
        int[] atB = placeB;
        for (int i = 0; i < atA.length; i++) {
            out[start + i] += a[baseA + atA[i]] * b[baseB + atB[i]];
        }
    }

    /** The same on logarithms; with {@code greatest}, the largest term stands for the sum. */
    double[] combineLogs(double[] a, double[] b, boolean greatest) {
        double[] out = new double[size];
        double[] terms = new double[termA.length];
        for (int cell = 0; cell < size; cell++) {
            int best = logTerms(a, b, cell, terms);
            out[cell] = greatest ? terms[best] : Logs.sum(terms);
        }
        return out;
    }

    /** Fills in the logarithms of one cell's terms, and returns the place of the largest. */
    int logTerms(double[] a, double[] b, int cell, double[] terms) {
        int baseA = leftCell(cell, 0);
        int baseB = rightCell(cell, 0);
        int best = 0;
        for (int term = 0; term < terms.length; term++) {
            terms[term] = a[baseA + termA[term]] + b[baseB + termB[term]];
            if (terms[term] > terms[best]) {
                best = term;
            }
        }
        return best;
    }

    /** The reverse pass: shares each result cell's probability among its terms, and adds them up by operand cell. */
    void share(double[] a, double[] b, double[] out, double[] belief, double[] beliefA, double[] beliefB) {
        for (int block = 0; block < blockA.length; block++) {
            int start = block * placeA.length;
            for (int place = 0; place < placeA.length; place++) {
                if (belief[start + place] != 0) {
                    double rate = belief[start + place] / out[start + place];
                    shareCell(
                            a, blockA[block] + placeA[place], b, blockB[block] + placeB[place], rate, beliefA, beliefB);
                }
            }
        }
    }

    private void shareCell(double[] a, int baseA, double[] b, int baseB, double rate, double[] toA, double[] toB) {
        for (int term = 0; term < termA.length; term++) {
            int i = baseA + termA[term];
            int k = baseB + termB[term];
            double share = a[i] * b[k] * rate;
            toA[i] += share;
            toB[k] += share;
        }
    }

    void shareLogs(double[] a, double[] b, double[] out, double[] belief, double[] beliefA, double[] beliefB) {
        for (int cell = 0; cell < size; cell++) {
            if (belief[cell] != 0) {
                int baseA = leftCell(cell, 0);
                int baseB = rightCell(cell, 0);
                for (int term = 0; term < termA.length; term++) {
                    int i = baseA + termA[term];
                    int k = baseB + termB[term];
                    double share = belief[cell] * Math.exp(a[i] + b[k] - out[cell]);
                    beliefA[i] += share;
                    beliefB[k] += share;
                }
            }
        }
    }

    /** Draws one term of a positive result cell, in proportion to its size. */
    int drawTerm(Factor a, Factor b, Factor out, int cell, UniformRandomProvider random) {
        if (termA.length == 1) {
            return 0;
        }
        int baseA = leftCell(cell, 0);
        int baseB = rightCell(cell, 0);
        double rest = random.nextDouble();
        int chosen = 0;
        for (int term = 0; term < termA.length && rest >= 0; term++) {
            double x = a.values[baseA + termA[term]];
            double y = b.values[baseB + termB[term]];
            double share = out.logarithmic ? Math.exp(x + y - out.values[cell]) : x * y / out.values[cell];
            if (share > 0) {
                chosen = term;
                rest -= share;
            }
        }
        return chosen;
    }

    /** {@link #sumProducts} on many sets of numbers at once: each cell is an array of lanes, so the loops vectorise. */
    void sumProducts(double[][] a, double[][] b, double[] zeros, double[][] out) {
        for (int block = 0; block < blockA.length; block++) {
            for (int place = 0; place < placeA.length; place++) {
                int baseA = blockA[block] + placeA[place];
                int baseB = blockB[block] + placeB[place];
                double[] sum = out[block * placeA.length + place];
                for (int term = 0; term < termA.length; term++) {
                    Lanes.addProduct(term == 0 ? zeros : sum, a[baseA + termA[term]], b[baseB + termB[term]], sum);
                }
            }
        }
    }
}
