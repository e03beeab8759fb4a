package dev.dnet.factor;

/** Scattered runs of a table's cells, one for each term of a sum, copied into arrays of their own as they are needed. */
final class PackedRuns {
    private final double[] table;
    private final int[] starts;
    private final int[] places;
    private final double[][] runs;

    /** One more than the base from which each run was last copied; negative if that gave only zeros. */
    private final int[] sources;

    private final double[] zeros;
    private final double[] sum;

    PackedRuns(double[] table, int[] starts, int[] places) {
        this.table = table;
        this.starts = starts;
        this.places = places;
        runs = new double[starts.length][];
        sources = new int[starts.length];
        zeros = new double[places.length];
        sum = new double[places.length];
    }

    /** Writes the sum of the runs from some base, each times its weight. Where that is all zeros, it may write nothing. */
    void mix(int base, double[] weights, int weightBase, int[] weightAt, double[] out, int start) {
        boolean any = false;
        for (int term = 0; term < runs.length; term++) {
            double weight = weights[weightBase + weightAt[term]];
            if (weight != 0 && pack(term, base)) {
                addMultiple(runs[term], weight, any ? sum : zeros, sum);
                any = true;
            }
        }
        if (any) {
            System.arraycopy(sum, 0, out, start, sum.length);
        }
    }

    /** Returns whether the run has anything but zeros. */
    private boolean pack(int term, int base) {
        if (Math.abs(sources[term]) != base + 1) {
            if (runs[term] == null) {
                runs[term] = new double[places.length];
            }
            sources[term] = gather(base + starts[term], runs[term]) ? base + 1 : -base - 1;
        }
        return sources[term] > 0;
    }

    private boolean gather(int start, double[] run) {
        long bits = 0;
        for (int i = 0; i < run.length; i++) {
            run[i] = table[start + places[i]];
            bits |= Double.doubleToRawLongBits(run[i]);
        }
        return bits != 0;
    }

    private static void addMultiple(double[] run, double weight, double[] before, double[] after) {
        for (int i = 0; i < after.length; i++) {
            after[i] = before[i] + run[i] * weight;
        }
    }
}
