package dev.dnet.bayes.missing;

import java.util.List;
import java.util.stream.IntStream;

/** Each cell's mean and variance under an even mixture of Dirichlet tables. */
record Moments(double[] means, double[] variances) {
    static Moments of(List<double[]> mixture, int width) {
        int cells = mixture.get(0).length;
        double[] means = new double[cells];
        double[] variances = new double[cells];
        int seen = 0;
        for (double[] weights : mixture) {
            seen++;
            for (int start = 0; start < cells; start += width) {
                double total = total(weights, start, width);
                for (int cell = start; cell < start + width; cell++) {
                    double mean = weights[cell] / total;
                    double shift = mean - means[cell];
                    means[cell] += shift / seen;
                    variances[cell] +=
                            (shift * (mean - means[cell]) + mean * (1 - mean) / (total + 1)) / mixture.size();
                }
            }
        }
        return new Moments(means, variances);
    }

    /**
     * The greatest R-hat of any cell, over equal consecutive parts of a mixture. Parts that differ by under one case in
     * a cell are taken to agree: under a tiny prior, a rare completion comes and goes too seldom to average out.
     */
    static double rHat(List<double[]> mixture, int width, int parts) {
        int length = mixture.size() / parts;
        List<Moments> each = IntStream.range(0, parts)
                .mapToObj(part -> of(mixture.subList(part * length, (part + 1) * length), width))
                .toList();
        double[] first = mixture.get(0);
        double greatest = 1;
        for (int cell = 0; cell < first.length; cell++) {
            double mean = 0;
            double within = 0;
            double between = 0;
            for (Moments part : each) {
                mean += part.means[cell] / parts;
                within += part.variances[cell] / parts;
            }
            for (Moments part : each) {
                between += (part.means[cell] - mean) * (part.means[cell] - mean) / (parts - 1);
            }
            if (within > 0 && Math.sqrt(between) * total(first, cell - cell % width, width) > 1) {
                greatest = Math.max(greatest, Math.sqrt(1 + between / within));
            }
        }
        return greatest;
    }

    private static double total(double[] weights, int start, int width) {
        double total = 0;
        for (int cell = start; cell < start + width; cell++) {
            total += weights[cell];
        }
        return total;
    }
}
