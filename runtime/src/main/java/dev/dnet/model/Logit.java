package dev.dnet.model;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A multinomial logit, kept as coefficients. A state with no terms is the reference. */
public final class Logit implements Conditional {
    /** One when the variable is in the state, else zero. */
    public record Indicator(Variable variable, int state) {}

    /** A coefficient times some indicators, in the predictor of one of the child's states. With none it is an intercept. */
    public record Term(int state, double coefficient, List<Indicator> indicators) {
        public Term {
            indicators = List.copyOf(indicators);
        }
    }

    private final Variable child;
    private final List<Variable> parents;
    private final List<Term> terms;
    // For each term: pairs of a parent's position and its state.
    private final int[][] tests;

    public Logit(Variable child, List<Variable> parents, List<Term> terms) {
        this.child = child;
        this.parents = List.copyOf(parents);
        this.terms = List.copyOf(terms);
        this.tests = new int[terms.size()][];
        ParentPositions positions = new ParentPositions(child, parents);
        for (int t = 0; t < tests.length; t++) {
            Term term = terms.get(t);
            Objects.checkIndex(term.state(), child.size());
            if (!Double.isFinite(term.coefficient())) {
                throw new DnetException(Finding.error(
                                "bad-cell",
                                "a coefficient of " + label() + " is not a finite number",
                                "Check its arithmetic.")
                        .at(new Place.Head(child.name())));
            }
            tests[t] = new int[2 * term.indicators().size()];
            for (int i = 0; i < term.indicators().size(); i++) {
                Indicator indicator = term.indicators().get(i);
                tests[t][2 * i] = positions.of(indicator.variable());
                tests[t][2 * i + 1] = Objects.checkIndex(
                        indicator.state(), indicator.variable().size());
            }
        }
    }

    @Override
    public Variable child() {
        return child;
    }

    @Override
    public List<Variable> parents() {
        return parents;
    }

    public List<Term> terms() {
        return terms;
    }

    @Override
    public void distribution(int[] parentStates, double[] out) {
        Arrays.fill(out, 0, child.size(), 0);
        for (int t = 0; t < tests.length; t++) {
            if (holds(tests[t], parentStates)) {
                out[terms.get(t).state()] += terms.get(t).coefficient();
            }
        }
        softmax(out, child.size());
    }

    /** Turns the first {@code count} predictors into probabilities, and returns the log of their normalising sum. */
    public static double softmax(double[] values, int count) {
        double top = values[0];
        for (int k = 1; k < count; k++) {
            top = Math.max(top, values[k]);
        }
        double sum = 0;
        for (int k = 0; k < count; k++) {
            values[k] = values[k] == top ? 1 : Math.exp(values[k] - top);
            sum += values[k];
        }
        for (int k = 0; k < count; k++) {
            values[k] /= sum;
        }
        return top + Math.log(sum);
    }

    private static boolean holds(int[] test, int[] parentStates) {
        for (int i = 0; i < test.length; i += 2) {
            if (parentStates[test[i]] != test[i + 1]) {
                return false;
            }
        }
        return true;
    }
}
