package dev.dnet.law;

/**
 * Marsaglia and Tsang's stack of layers of equal area, over any {@link Hill}. A random word picks a layer and a point
 * across it. Over 99 points in 100 lie under the layer above, so are draws as they stand, and only the others need
 * {@link #complete}. Libraries have this for two laws only, and as a call for each draw, which costs more than the draw.
 */
final class Ziggurat {
    private static final int LAYERS = 1024;

    private static final int ROUGH_LAYERS = 16;

    private final Hill hill;
    private final double[] floors = new double[LAYERS + 1];

    /** Each layer's ends, from the bottom. Those of the lowest take in the area under a tangent over each tail. */
    private final double[] lefts = new double[LAYERS + 1];

    private final double[] rights = new double[LAYERS + 1];

    /**
     * Four cells for each layer, of which three are used: the intercept and slope that take a word to its point, and the
     * least word that is not plain. Points start where the layer above does, and wrap round.
     */
    final double[] lines = new double[4 * LAYERS];

    Ziggurat(Hill hill) {
        this.hill = hill;
        double area = layBase(hill.area() / (LAYERS - hill.corners()));
        for (int layer = 1; layer < LAYERS; layer++) {
            stack(layer, area);
        }
        if (!(floors[LAYERS] >= 1)) {
            throw new IllegalStateException("the layers stop short of the peak of " + hill);
        }
    }

    /** Gives the lowest layer about the wanted area, and returns its true one. */
    private double layBase(double wanted) {
        double height = 0.1 / LAYERS;
        for (int round = 0; round < 8; round++) {
            floors[1] = height;
            lefts[1] = hill.climb(hill.foot(-1), Math.log(height));
            rights[1] = hill.climb(hill.foot(1), Math.log(height));
            lefts[0] = lefts[1] - 1 / hill.slope(lefts[1]);
            rights[0] = rights[1] - 1 / hill.slope(rights[1]);
            height = wanted / (rights[0] - lefts[0]);
        }
        index(0, rights[1] - lefts[1]);
        return floors[1] * (rights[0] - lefts[0]);
    }

    private void stack(int layer, double area) {
        double ceiling = floors[layer] + area / (rights[layer] - lefts[layer]);
        double log = Math.log(ceiling);
        floors[layer + 1] = ceiling;
        lefts[layer + 1] = log < 0 ? hill.climb(guess(lefts, layer), log) : lefts[layer];
        rights[layer + 1] = log < 0 ? hill.climb(guess(rights, layer), log) : rights[layer];
        index(layer, log < 0 ? rights[layer + 1] - lefts[layer + 1] : 0);
    }

    /** Away from base and peak, the ends run so smoothly that one step from a cubic guess is enough. */
    private static double guess(double[] ends, int layer) {
        return layer < ROUGH_LAYERS || layer > LAYERS - ROUGH_LAYERS
                ? ends[layer]
                : 4 * (ends[layer] + ends[layer - 2]) - 6 * ends[layer - 1] - ends[layer - 3];
    }

    private void index(int layer, double plainWidth) {
        double width = rights[layer] - lefts[layer];
        lines[4 * layer] = lefts[layer + 1] - width;
        lines[4 * layer + 1] = width;
        lines[4 * layer + 2] = 1 + plainWidth / width;
    }

    /** Fills an array with draws. */
    void fill(Uniforms uniforms, double[] out) {
        long[] words = uniforms.nextWords();
        for (int i = run(words, out, 0); i < out.length; i = run(words, out, i + 1)) {
            out[i] = complete(words[i], uniforms);
        }
    }

    private int run(long[] words, double[] out, int from) {
        int i = from;
        for (; i < out.length && isPlain(lines, words[i]); i++) {
            out[i] = point(lines, words[i]);
        }
        return i;
    }

    /** Whether a word's point is a draw as it stands. */
    static boolean isPlain(double[] lines, long word) {
        return word < Double.doubleToRawLongBits(lines[line(word) + 2]);
    }

    static double point(double[] lines, long word) {
        return lines[line(word)] + lines[line(word) + 1] * Double.longBitsToDouble(word);
    }

    /** The low bits pick the layer, which leaves 40 for the place across it. */
    private static int line(long word) {
        return (int) word & 4 * (LAYERS - 1);
    }

    /** The draw that a word leads to, with as many more as that takes. */
    double complete(long first, Uniforms uniforms) {
        for (long word = first; ; word = uniforms.nextWord()) {
            double x = point(lines, word);
            if (isPlain(lines, word)) {
                return x;
            }
            int layer = line(word) / 4;
            x -= x < rights[layer] ? 0 : rights[layer] - lefts[layer];
            double ceiling = floors[layer + 1];
            if (layer == 0) {
                double edge = x < hill.peak() ? lefts[1] : rights[1];
                double drop = uniforms.nextFraction();
                x = edge + Math.log(drop) / hill.slope(edge);
                ceiling *= drop;
            }
            double height = floors[layer] + uniforms.nextFraction() * (ceiling - floors[layer]);
            if (height < 1 && Math.log(height) < hill.logHeight(x)) {
                return x;
            }
        }
    }
}
