package dev.dnet.score;

import dev.dnet.answer.Result;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.model.Cases;
import dev.dnet.model.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The mean log-likelihood of held-out cases, beside that of independence. The model comes in as a function of a case. */
public final class Scorer {
    private static final int BINS = 10;

    private final Cases cases;
    private final double[] binCases = new double[BINS];
    private final double[] binPredicted = new double[BINS];
    private final double[] binObserved = new double[BINS];
    private double total;
    private double independence;
    private double brier;
    private double used;
    private double skipped;
    private double impossible;

    public Scorer(Cases cases) {
        this.cases = cases;
    }

    /**
     * Scores whole cases.
     *
     * @param logProbability of a case's observed cells, given in the order of the columns
     * @param marginals the model's own, for each column; their product is the baseline
     */
    public Result.Score whole(ToDoubleFunction<int[]> logProbability, List<double[]> marginals, boolean pseudo) {
        cases.read((states, weight) -> {
            double baseline = 0;
            boolean empty = true;
            for (int column = 0; column < states.length; column++) {
                if (states[column] != Cases.MISSING) {
                    baseline += Math.log(marginals.get(column)[states[column]]);
                    empty = false;
                }
            }
            if (empty) {
                skipped += weight;
            } else if (weight > 0) {
                add(logProbability.applyAsDouble(states), baseline, weight);
            }
        });
        requireSome("a value");
        return new Result.Score(total / used, pseudo, independence / used, used, OptionalDouble.empty(), List.of());
    }

    /**
     * Scores the predictions of one column. The Brier score and the calibration are those of the second state if there
     * are two; otherwise the Brier score sums over the states, and the calibration pools them.
     *
     * @param distribution the target's, given a case's other cells; all zeros if those are impossible
     */
    public Result.Score target(Variable target, Function<int[], double[]> distribution, double[] marginal) {
        int column = cases.columns().indexOf(target);
        if (column < 0) {
            throw new DnetException(
                    Finding.error("no-column", "the cases have no column for the target " + target, "Add it."));
        }
        cases.read((states, weight) -> {
            int actual = states[column];
            if (actual == Cases.MISSING) {
                skipped += weight;
            } else if (weight > 0) {
                double[] predicted = distribution.apply(states);
                add(Math.log(predicted[actual]), Math.log(marginal[actual]), weight);
                // A case that the model rules out has no forecast of its own, so the marginal stands in.
                calibrate(Arrays.stream(predicted).sum() > 0 ? predicted : marginal, actual, weight);
            }
        });
        requireSome("a value of " + target);
        List<Result.CalibrationBin> bins = IntStream.range(0, BINS)
                .filter(bin -> binCases[bin] > 0)
                .mapToObj(bin -> new Result.CalibrationBin(
                        binPredicted[bin] / binCases[bin], binObserved[bin] / binCases[bin], binCases[bin]))
                .toList();
        return new Result.Score(total / used, false, independence / used, used, OptionalDouble.of(brier / used), bins);
    }

    /** Once scored: what to say of cases that were left out or impossible. */
    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(cases.findings());
        if (skipped > 0) {
            findings.add(Finding.info(
                    "unscored-cases", Words.count(skipped, "case") + " had no value to score, and did not count", ""));
        }
        if (impossible > 0) {
            findings.add(Finding.warning(
                    "impossible-cases",
                    "the model gives probability zero to " + Words.count(impossible) + " of "
                            + Words.count(used, "case") + ", so the score is minus infinity",
                    "Look for zeros in the tables that the cases contradict; dnet predict marks such rows."));
        }
        return findings;
    }

    private void add(double log, double baseline, double weight) {
        total += weight * log;
        independence += weight * baseline;
        used += weight;
        impossible += log == Double.NEGATIVE_INFINITY ? weight : 0;
    }

    private void calibrate(double[] predicted, int actual, double weight) {
        for (int state = predicted.length == 2 ? 1 : 0; state < predicted.length; state++) {
            double happened = state == actual ? 1 : 0;
            int bin = Math.min(BINS - 1, (int) (predicted[state] * BINS));
            brier += weight * (predicted[state] - happened) * (predicted[state] - happened);
            binCases[bin] += weight;
            binPredicted[bin] += weight * predicted[state];
            binObserved[bin] += weight * happened;
        }
    }

    private void requireSome(String what) {
        if (used == 0) {
            throw new DnetException(Finding.error("no-cases", "no case to score has " + what, "Check the file."));
        }
    }
}
