package dev.dnet.law;

/**
 * Sorts doubles. For a few thousand draws in a short run, the library's
 * sort takes longer than drawing them, since it is too large to be compiled in time; these loops are not.
 */
final class RadixSort {
    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private RadixSort() {}

    static void sort(double[] values) {
        long[] keys = new long[values.length];
        long[] spare = new long[values.length];
        for (int i = 0; i < keys.length; i++) {
            long bits = Double.doubleToRawLongBits(values[i]);
            // Flipping makes the unsigned order of the keys that of the numbers. NaN goes to one end or the other.
            keys[i] = bits ^ (bits >> 63 | Long.MIN_VALUE);
        }
        for (int shift = 0; shift < Long.SIZE; shift += DIGIT_BITS) {
            long[] from = keys;
            keys = spare;
            spare = from;
            distribute(from, keys, shift);
        }
        for (int i = 0; i < keys.length; i++) {
            values[i] = Double.longBitsToDouble(keys[i] ^ (~keys[i] >> 63 | Long.MIN_VALUE));
        }
    }

    private static void distribute(long[] from, long[] to, int shift) {
        int[] next = new int[DIGITS + 1];
        for (long key : from) {
            next[((int) (key >>> shift) & (DIGITS - 1)) + 1]++;
        }
        for (int digit = 0; digit < DIGITS; digit++) {
            next[digit + 1] += next[digit];
        }
        for (long key : from) {
            to[next[(int) (key >>> shift) & (DIGITS - 1)]++] = key;
        }
    }
}
