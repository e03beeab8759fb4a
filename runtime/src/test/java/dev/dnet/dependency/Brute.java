package dev.dnet.dependency;

import dev.dnet.model.Conditional;
import dev.dnet.model.Grid;
import dev.dnet.model.Model;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/** The definitions of the methods, followed literally and slowly, with none of the runtime's routes. */
record Brute(Model model) {
    int cells() {
        return (int) Grid.count(model.variables());
    }

    int size() {
        return model.variables().size();
    }

    int states(int j) {
        return model.variables().get(j).size();
    }

    int state(int x, int j) {
        return Grid.states(model.variables(), x)[j];
    }

    int with(int x, int j, int state) {
        int[] states = Grid.states(model.variables(), x);
        states[j] = state;
        return Grid.index(model.variables(), states);
    }

    double given(int j, int x) {
        Conditional conditional = (Conditional) model.definitions().get(j);
        double[] row = new double[states(j)];
        conditional.distribution(
                Arrays.stream(model.indicesOf(conditional.parents()))
                        .map(parent -> state(x, parent))
                        .toArray(),
                row);
        return row[state(x, j)];
    }

    double margin(double[] joint, int j, int x) {
        return IntStream.range(0, states(j))
                .mapToDouble(k -> joint[with(x, j, k)])
                .sum();
    }

    /** G2, N2 and F2. */
    double[] divergences(double[] joint) {
        double[] sums = new double[3];
        for (int j = 0; j < size(); j++) {
            for (int x = 0; x < cells(); x++) {
                double f = given(j, x);
                double q = joint[x] / margin(joint, j, x);
                sums[0] += f == 0 ? 0 : 2 * f * Math.log(f / q);
                sums[1] += Math.pow(q - f, 2) / f;
                sums[2] += 4 * Math.pow(Math.sqrt(q) - Math.sqrt(f), 2);
            }
        }
        return sums;
    }

    double gap() {
        double gap = 0;
        for (int i = 0; i < size(); i++) {
            for (int j = 0; j < i; j++) {
                for (int x = 0; x < cells(); x++) {
                    for (int y = 0; y < states(i) * states(j); y++) {
                        gap = Math.max(gap, Math.abs(logOddsRatio(i, i, j, x, y) - logOddsRatio(j, i, j, x, y)));
                    }
                }
            }
        }
        return gap;
    }

    private double logOddsRatio(int owner, int i, int j, int x, int other) {
        int a = with(x, i, other % states(i));
        int b = with(x, j, other / states(i));
        return Math.log(
                given(owner, x) * given(owner, with(a, j, other / states(i))) / given(owner, a) / given(owner, b));
    }

    /** Brook's lemma, averaged over every order of walking from the anchor. */
    double logMember(int anchor, int x) {
        return IntStream.range(0, size())
                .filter(j -> state(x, j) != state(anchor, j))
                .mapToDouble(j -> {
                    int before = with(x, j, state(anchor, j));
                    return logMember(anchor, before) + Math.log(given(j, x) / given(j, before));
                })
                .average()
                .orElse(0);
    }

    double[] member(int anchor) {
        return normalised(x -> Math.exp(logMember(anchor, x)));
    }

    double[] ensemble(int divergence) {
        double[][] members = IntStream.range(0, cells()).mapToObj(this::member).toArray(double[][]::new);
        double[] weights = Arrays.stream(members)
                .mapToDouble(member -> 1 / Math.max(1e-15, divergences(member)[divergence]))
                .toArray();
        return normalised(x -> IntStream.range(0, cells())
                .mapToDouble(a -> weights[a] * members[a][x])
                .sum());
    }

    double[] markov() {
        return normalised(x -> Math.exp(IntStream.range(0, cells())
                .mapToDouble(a -> logMember(a, x))
                .average()
                .orElseThrow()));
    }

    /** The stationary joint by a linear solve; an empty scan is the random one. */
    double[] stationary(int... scan) {
        RealMatrix identity = org.apache.commons.math3.linear.MatrixUtils.createRealIdentityMatrix(cells());
        RealMatrix sweep = scan.length > 0
                ? Arrays.stream(scan).mapToObj(this::step).reduce(identity, RealMatrix::multiply)
                : IntStream.range(0, size())
                        .mapToObj(this::step)
                        .reduce(RealMatrix::add)
                        .orElseThrow()
                        .scalarMultiply(1.0 / size());
        RealMatrix system = sweep.transpose().subtract(identity);
        system.setRowVector(0, new ArrayRealVector(cells(), 1));
        RealVector right = new ArrayRealVector(cells());
        right.setEntry(0, 1);
        return new LUDecomposition(system).getSolver().solve(right).toArray();
    }

    private RealMatrix step(int j) {
        RealMatrix step = new Array2DRowRealMatrix(cells(), cells());
        for (int x = 0; x < cells(); x++) {
            for (int k = 0; k < states(j); k++) {
                step.setEntry(x, with(x, j, k), given(j, with(x, j, k)));
            }
        }
        return step;
    }

    /** The greatest slope of G2 in any cell's log, which is zero at its minimum alone. */
    double slope(double[] joint) {
        return IntStream.range(0, cells())
                .mapToDouble(x -> Math.abs(IntStream.range(0, size())
                        .mapToDouble(j -> joint[x] / margin(joint, j, x) - given(j, x))
                        .sum()))
                .max()
                .orElseThrow();
    }

    double epsilon(double[] joint) {
        return IntStream.range(0, cells() * size())
                .mapToDouble(i -> Math.abs(
                        joint[i / size()] - given(i % size(), i / size()) * margin(joint, i % size(), i / size())))
                .max()
                .orElseThrow();
    }

    private double[] normalised(IntToDoubleFunction mass) {
        double[] masses = IntStream.range(0, cells()).mapToDouble(mass).toArray();
        double total = Arrays.stream(masses).sum();
        return Arrays.stream(masses).map(own -> own / total).toArray();
    }
}
