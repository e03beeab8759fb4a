package dev.dnet.law;

/**
 * Uniform numbers from 1 to 2, as the bits of doubles, from the SplitMix64 sequence of Steele, Lea and Flood. Each
 * depends only on its place, so a whole array vectorises, and is several times quicker than a library's call for each.
 */
final class Uniforms {
    private static final long STEP = 0x9E3779B97F4A7C15L;

    private final long[] offsets;
    private final long[] words;
    private long state;

    Uniforms(int lanes) {
        offsets = new long[lanes];
        words = new long[lanes];
        for (int i = 0; i < lanes; i++) {
            offsets[i] = (i + 1) * STEP;
        }
    }

    void restart(long seed) {
        state = seed;
    }

    /** A word for each lane. The next call overwrites them. */
    long[] nextWords() {
        mix(state, offsets, words);
        state += words.length * STEP;
        return words;
    }

    long nextWord() {
        state += STEP;
        return mixed(state);
    }

    /** Above 0, and at most 1. */
    double nextFraction() {
        return 2 - Double.longBitsToDouble(nextWord());
    }

    private static void mix(long state, long[] offsets, long[] words) {
        for (int i = 0; i < words.length; i++) {
            words[i] = mixed(state + offsets[i]);
        }
    }

    private static long mixed(long place) {
        long z = (place ^ place >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return (z ^ z >>> 31) >>> 12 | 0x3FFL << 52;
    }
}
