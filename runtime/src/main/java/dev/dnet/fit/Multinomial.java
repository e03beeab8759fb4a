package dev.dnet.fit;

import dev.dnet.finding.Words;
import dev.dnet.model.Conditional;
import dev.dnet.model.Logit;
import dev.dnet.model.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Logistic regression, with a block of coefficients for each state of the child but its first. */
record Multinomial(Design design) implements Likelihood {
    @Override
    public int parameters() {
        return (design.outcomeCounts.length - 1) * design.width;
    }

    @Override
    public int column(int parameter) {
        return parameter % design.width;
    }

    @Override
    public double[] start() {
        double[] start = new double[parameters()];
        for (int k = 1; k < design.outcomeCounts.length; k++) {
            start[(k - 1) * design.width] = Math.log((design.outcomeCounts[k] + 0.5) / (design.outcomeCounts[0] + 0.5));
        }
        return start;
    }

    @Override
    public BitSet unused() {
        return new BitSet();
    }

    @Override
    public double evaluate(
            double[] parameters, double[] weights, double[] gradient, double @Nullable [][] information) {
        double[] probabilities = new double[design.outcomeCounts.length];
        double sum = 0;
        for (int row = 0; row < weights.length; row++) {
            sum += weights[row] * addRow(row, parameters, weights[row], probabilities, gradient, information);
        }
        return sum;
    }

    private double addRow(
            int row,
            double[] parameters,
            double weight,
            double[] p,
            double[] gradient,
            double @Nullable [][] information) {
        int width = design.width;
        p[0] = 0;
        for (int k = 1; k < p.length; k++) {
            p[k] = design.predictor(row, parameters, (k - 1) * width);
        }
        double log = p[design.outcomes[row]];
        log -= Logit.softmax(p, p.length);
        for (int k = 1; k < p.length; k++) {
            design.add(row, weight * ((design.outcomes[row] == k ? 1 : 0) - p[k]), gradient, (k - 1) * width);
            for (int other = 1; information != null && other <= k; other++) {
                design.addPairs(
                        row,
                        weight * p[k] * ((other == k ? 1 : 0) - p[other]),
                        information,
                        (k - 1) * width,
                        (other - 1) * width);
            }
        }
        return log;
    }

    @Override
    public OptionalInt plainSeparation(BitSet parents) {
        for (int i = parents.nextSetBit(0); i >= 0; i = parents.nextSetBit(i + 1)) {
            for (int k = 0; k < design.counts[i].length; k++) {
                for (double count : design.counts[i][k]) {
                    if (count == 0 && design.occurs(i, k)) {
                        return OptionalInt.of(i);
                    }
                }
            }
        }
        return OptionalInt.empty();
    }

    @Override
    public Conditional conditional(double[] parameters, BitSet parents, DoubleSupplier unseen) {
        List<Variable> all = design.regression.parents();
        List<Logit.Term> terms = new ArrayList<>();
        for (int state = 1; state < design.outcomeCounts.length; state++) {
            int block = (state - 1) * design.width;
            terms.add(new Logit.Term(state, parameters[block], List.of()));
            for (int i = parents.nextSetBit(0); i >= 0; i = parents.nextSetBit(i + 1)) {
                for (int k = 0; k < design.columns[i].length; k++) {
                    if (k != design.reference(i)) {
                        terms.add(new Logit.Term(
                                state,
                                design.effect(i, k, parameters, block, unseen),
                                List.of(new Logit.Indicator(all.get(i), k))));
                    }
                }
            }
        }
        return new Logit(
                design.regression.child(), parents.stream().mapToObj(all::get).toList(), terms);
    }

    @Override
    public String state(int parameter) {
        return design.regression.child().states().get(1 + parameter / design.width);
    }

    @Override
    public String odds(int parameter) {
        Variable child = design.regression.child();
        return "odds of " + child.is(1 + parameter / design.width) + " against "
                + Words.name(child.states().get(0));
    }
}
