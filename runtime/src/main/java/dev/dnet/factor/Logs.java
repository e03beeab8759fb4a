package dev.dnet.factor;

/** Sums of numbers that are held as logarithms. */
public final class Logs {
    private Logs() {}

    /** The logarithm of the sum of the exponentials. */
    public static double sum(double[] logs) {
        double top = Double.NEGATIVE_INFINITY;
        for (double log : logs) {
            if (log > top) {
                top = log;
            }
        }
        if (logs.length == 1 || top == Double.NEGATIVE_INFINITY) {
            return top;
        }
        double total = 0;
        for (double log : logs) {
            total += log == top ? 1 : Math.exp(log - top);
        }
        return top + Math.log(total);
    }
}
