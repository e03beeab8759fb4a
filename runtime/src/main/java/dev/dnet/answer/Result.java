package dev.dnet.answer;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.model.Variable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What a query came to. */
public sealed interface Result {
    /** One number. A small incompatible model's default answer also has its spread. */
    record Value(Quantity quantity, @Nullable Spread spread) implements Result {
        public Value(Quantity quantity) {
            this(quantity, null);
        }
    }

    /** The same number under several methods. */
    record Spread(Map<String, Double> methods) {
        public double least() {
            return Collections.min(methods.values());
        }

        public double greatest() {
            return Collections.max(methods.values());
        }
    }

    /**
     * A number for each combination of states, the last variable fastest.
     *
     * @param given how many of the last variables are conditioned on
     * @param discrepancy present for the joint of a dependency network
     */
    record Distribution(
            List<Variable> variables,
            int given,
            List<Quantity> cells,
            @Nullable Discrepancy discrepancy) implements Result {}

    /** Each variable's distribution, with the largest standard error and R-hat if they were sampled. */
    record Marginals(List<Variable> variables, List<double[]> probabilities, Quantity.@Nullable Sampling sampling)
            implements Result {}

    /** The most probable state of every variable, and its probability given the evidence. */
    record Explanation(List<Variable> variables, List<String> states, double probability) implements Result {}

    /**
     * Whether the conditionals fit one joint.
     *
     * @param gap the largest disagreement about a log odds ratio
     * @param pValue from the bootstrap
     */
    record Compatibility(Verdict verdict, double gap, boolean unique, List<Conflict> conflicts, OptionalDouble pValue)
            implements Result {}

    /** The worst disagreement between some variables' conditionals. */
    record Conflict(List<Variable> variables, double gap, Finding finding) {}

    /** Canonical interactions, lowest order first. */
    record Interactions(List<Interaction> rows) implements Result {}

    /** An interaction between each named state and the next, as the conditional of each of its variables has it. */
    record Interaction(List<Variable> variables, List<String> states, List<Double> values) {}

    /** Several methods' divergences. */
    record Comparison(List<Compared> rows) implements Result {}

    /** One method as written, with its discrepancy or else its error. */
    record Compared(
            String method,
            @Nullable Discrepancy discrepancy,
            @Nullable Finding error) {}

    /** Table rows, the most influential first, by share of the variance or else by derivative. */
    record Sensitivity(double value, boolean byVariance, List<Influence> rows) implements Result {}

    /**
     * One table row's bearing on an answer.
     *
     * @param given parent to state
     * @param state the cell that a derivative is for; empty for a share
     * @param cases how many cases the row rests on, where it was learned
     */
    record Influence(Variable variable, Map<String, String> given, String state, double amount, OptionalDouble cases) {}

    /** A fit's terms, the parents that selection dropped, and the number of cases used. */
    record Coefficients(Variable variable, List<Coefficient> rows, List<Variable> dropped, double cases)
            implements Result {}

    /** One term of a fit; {@code contrast} spells out what its odds ratio compares. */
    record Coefficient(String state, String term, String contrast, double estimate, double standardError) {
        public double oddsRatio() {
            return Math.exp(estimate);
        }
    }

    /**
     * The mean log-likelihood of a held-out case.
     *
     * @param pseudo whether it is the pseudo-likelihood
     * @param independence the same score if the variables were independent
     * @param brier present with a target, as is the calibration
     */
    record Score(
            double value,
            boolean pseudo,
            double independence,
            double cases,
            OptionalDouble brier,
            List<CalibrationBin> calibration)
            implements Result {}

    /** Forecasts of about the same probability: their mean, how often they came true, and how many there were. */
    record CalibrationBin(double predicted, double observed, double cases) {}

    /** No answer, and why. */
    record Failure(DnetException.Reason reason, Finding finding) implements Result {}
}
