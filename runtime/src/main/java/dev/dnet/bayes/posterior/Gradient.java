package dev.dnet.bayes.posterior;

import dev.dnet.bayes.engine.Conditions;
import dev.dnet.bayes.engine.Network;
import dev.dnet.bayes.engine.Product;
import dev.dnet.bayes.engine.Response;
import dev.dnet.bayes.engine.TableNode;
import dev.dnet.factor.Beliefs;
import dev.dnet.factor.Factor;
import dev.dnet.factor.Sums;
import dev.dnet.model.Logit;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/**
 * How a number moves with every cell of the tables. The reverse pass gives each factor's belief, and a probability's
 * derivative by a cell is that probability times the change in the cell's belief from denominator to numerator, over
 * the cell.
 */
public final class Gradient {
    /** The derivatives by a fitted conditional's factor, in one product. */
    record FitUse(Conditions conditions, double[] derivatives) {}

    private final Network network;
    private final Budget budget;
    private final Map<Integer, double[]> tables = new TreeMap<>();
    private final Map<Integer, List<FitUse>> fits = new TreeMap<>();

    public Gradient(Network network, Budget budget) {
        this.network = network;
        this.budget = budget;
    }

    /** Adds {@code slope} times the derivatives of one cell of a response, whose value is given. */
    public Gradient add(Response response, int cell, double value, double slope) {
        if (!(value > 0) || slope == 0) {
            return this;
        }
        Sums joint = response.joint().sum(budget);
        Product margin = response.margin();
        int row = cell / (response.size() / response.rows());
        int span = joint.result().size() / response.rows();
        double[] weights = shares(joint.result(), row, span, at -> response.destination(at) == cell);
        if (margin == null) {
            subtractAll(weights, shares(joint.result(), row, span, at -> true));
        } else {
            Sums sums = margin.sum(budget);
            add(margin, sums.beliefs(shares(sums.result(), row, 1, at -> true)), -value * slope);
        }
        add(response.joint(), joint.beliefs(weights), value * slope);
        return this;
    }

    /** The distribution of a result, given that it lies among some of one row's cells. */
    private static double[] shares(Factor result, int row, int span, IntPredicate chosen) {
        double[] logs = new double[result.size()];
        Arrays.fill(logs, Double.NEGATIVE_INFINITY);
        for (int at = row * span; at < (row + 1) * span; at++) {
            logs[at] = chosen.test(at) ? result.log(at) : logs[at];
        }
        Logit.softmax(logs, logs.length);
        return logs;
    }

    /** Takes all from chosen, keeping its digits near certainty. Beliefs are linear, so one pass then serves both. */
    private static void subtractAll(double[] chosen, double[] all) {
        double others = 0;
        for (int at = 0; at < all.length; at++) {
            others += chosen[at] > 0 ? 0 : all[at];
        }
        for (int at = 0; at < all.length; at++) {
            chosen[at] = chosen[at] > 0 ? chosen[at] * others : -all[at];
        }
    }

    private void add(Product product, Beliefs beliefs, double multiplier) {
        for (int i = 0; i < product.owners().length; i++) {
            int variable = product.owners()[i];
            if (network.node(variable) instanceof TableNode table) {
                addTable(variable, table, table.cellsOf(product.conditions()), beliefs.ofFactor(i), multiplier);
            } else if (network.node(variable).isUncertain()) {
                Factor mean = network.node(variable).factor(product.conditions());
                double[] belief = beliefs.ofFactor(i);
                double[] derivatives = new double[belief.length];
                Arrays.setAll(derivatives, c -> belief[c] != 0 ? multiplier * belief[c] / Math.exp(mean.log(c)) : 0);
                fits.computeIfAbsent(variable, key -> new ArrayList<>())
                        .add(new FitUse(product.conditions(), derivatives));
            }
        }
    }

    private void addTable(int variable, TableNode table, int[] cells, double[] belief, double multiplier) {
        double[] derivatives = tables.get(variable);
        if (derivatives == null) {
            derivatives = new double[table.cells().length];
            tables.put(variable, derivatives);
        }
        for (int i = 0; i < cells.length; i++) {
            if (belief[i] != 0) {
                derivatives[cells[i]] += multiplier * (belief[i] / table.cells()[cells[i]]);
            }
        }
    }

    Network network() {
        return network;
    }

    /** By variable, the derivative by each cell of its table, the other cells held still. */
    Map<Integer, double[]> tables() {
        return tables;
    }

    Map<Integer, List<FitUse>> fits() {
        return fits;
    }
}
