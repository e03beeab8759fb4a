package dev.dnet.bayes.posterior;

import dev.dnet.answer.Quantity;
import dev.dnet.bayes.engine.FormulaNode;
import dev.dnet.bayes.engine.Network;
import dev.dnet.bayes.engine.TableNode;
import dev.dnet.bayes.missing.Completions;
import dev.dnet.factor.Lanes;
import dev.dnet.model.Conditional;
import dev.dnet.run.Budget;
import dev.dnet.run.Streams;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The delta method: the variance of a number's linear approximation, and each table row's term of it. With missing
 * cells, the variance between completions is added to the mean variance within them. A fit is one term, found by
 * drawing its coefficients.
 */
public final class VarianceShares {
    private static final int FIT_DRAWS = 2000;

    /** One row's term; for a fit, or a group of observed roots, the row is 0 and stands for the whole. */
    public record Term(int variable, int row, double variance) {}

    private final List<Term> terms = new ArrayList<>();
    private double within;
    private double[] byCompletion = new double[1];

    public VarianceShares(Gradient gradient, Budget budget) {
        Network network = gradient.network();
        for (Map.Entry<Integer, double[]> entry : gradient.tables().entrySet()) {
            TableNode table = (TableNode) network.node(entry.getKey());
            budget.check();
            for (int row = 0; table.isUncertain() && row < table.cells().length / table.width(); row++) {
                addRow(entry.getKey(), table, row, entry.getValue());
            }
        }
        for (Map.Entry<Integer, List<Gradient.FitUse>> entry : gradient.fits().entrySet()) {
            addFit(entry.getKey(), (FormulaNode) network.node(entry.getKey()), entry.getValue(), budget);
        }
    }

    private void addRow(int variable, TableNode table, int row, double[] derivatives) {
        int start = row * table.width();
        int end = start + table.width();
        int sets = table.weights().size();
        double[] linear = new double[sets];
        double own = 0;
        for (int set = 0; set < sets; set++) {
            double[] weights = table.weights().get(set);
            double total = GammaTable.sum(weights, start, end);
            for (int cell = start; cell < end; cell++) {
                linear[set] += weights[cell] / total * derivatives[cell];
            }
            for (int cell = start; cell < end; cell++) {
                double distance = derivatives[cell] - linear[set];
                own += weights[cell] / total * distance * distance / (total + 1) / sets;
            }
        }
        within += own;
        if (sets > 1) {
            byCompletion = Arrays.copyOf(byCompletion, sets);
            Lanes.add(linear, byCompletion);
            own += StatUtils.variance(linear);
        }
        if (own > 0) {
            terms.add(new Term(variable, row, own));
        }
    }

    private void addFit(int variable, FormulaNode node, List<Gradient.FitUse> uses, Budget budget) {
        UniformRandomProvider random = Streams.of(budget.seed(), variable);
        List<FormulaNode.Tabulator> tabulators =
                uses.stream().map(use -> node.new Tabulator(use.conditions())).toList();
        double[] linear = new double[FIT_DRAWS];
        for (int draw = 0; draw < linear.length; draw++) {
            budget.check();
            Conditional drawn = node.draw(random);
            for (int i = 0; i < uses.size(); i++) {
                double[] cells = tabulators.get(i).cells(drawn);
                for (int cell = 0; cell < cells.length; cell++) {
                    linear[draw] += cells[cell] * uses.get(i).derivatives()[cell];
                }
            }
        }
        double own = StatUtils.variance(linear);
        within += own;
        terms.add(new Term(variable, 0, own));
    }

    /** The first-order variance of the number. */
    public double variance() {
        return byCompletion.length == 1 ? within : within + StatUtils.variance(byCompletion);
    }

    /** The simulation noise in the number's value, by batch means, if it rests on sampled completions. */
    public Quantity withNoise(Quantity quantity) {
        if (byCompletion.length == 1) {
            return quantity;
        }
        int length = byCompletion.length / Completions.BATCHES;
        double[] means = new double[Completions.BATCHES];
        Arrays.setAll(means, batch -> StatUtils.mean(byCompletion, batch * length, length));
        var noise = new Quantity.Sampling(Math.sqrt(StatUtils.variance(means) / means.length), OptionalDouble.empty());
        return new Quantity(quantity.value(), noise, quantity.uncertainty());
    }

    /** The positive terms, in the order of the tables. */
    public List<Term> terms() {
        return terms;
    }

    /** The sum of the terms. It differs from {@link #variance} only when missing cells tie rows together. */
    public double total() {
        double total = 0;
        for (Term term : terms) {
            total += term.variance();
        }
        return total;
    }
}
