package dev.dnet.bayes.posterior;

import dev.dnet.answer.Result;
import dev.dnet.bayes.engine.Network;
import dev.dnet.bayes.engine.TableNode;
import dev.dnet.estimate.Family;
import dev.dnet.model.Conditional;
import dev.dnet.model.Grid;
import dev.dnet.model.Variable;
import dev.dnet.query.Expression;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** Ranks table rows by their bearing on a number: where more data would help most. */
public final class Sensitivities {
    /** Stands in for a known zero. The derivative there is then right to about this size. */
    private static final double TINY = 1e-60;

    /** Terms that cancel leave rounding noise of about this size, relative to the largest. */
    private static final double NOISE = 1e-13;

    private Sensitivities() {}

    public static Result.Sensitivity of(Network network, Expression expression, Budget budget) {
        var number = new Arithmetic(network, expression, 3, budget);
        double value = number.value();
        List<Result.Influence> rows = number.isUncertain()
                ? shares(network, new VarianceShares(number.gradient(), budget))
                : derivatives(new Arithmetic(network.withoutZeros(TINY), expression, 3, budget).gradient());
        double largest =
                rows.stream().mapToDouble(row -> Math.abs(row.amount())).max().orElse(0);
        return new Result.Sensitivity(
                value,
                number.isUncertain(),
                rows.stream()
                        .filter(row -> Math.abs(row.amount()) > NOISE * largest)
                        // Rows that differ only by rounding keep the model's order.
                        .sorted(Comparator.comparingDouble(row -> (float) -Math.abs(row.amount() / largest)))
                        .toList());
    }

    private static List<Result.Influence> shares(Network network, VarianceShares shares) {
        double total = shares.total();
        List<Result.Influence> rows = new ArrayList<>();
        for (VarianceShares.Term term : shares.terms()) {
            int variable = term.variable();
            Variable named = network.isHidden(variable)
                    ? Variable.of(
                            network.group(variable).stream().map(Variable::name).collect(Collectors.joining(", ")),
                            "observed")
                    : network.model().variables().get(variable);
            boolean row = !network.isHidden(variable) && network.family(variable) instanceof Family.Posterior;
            rows.add(new Result.Influence(
                    named,
                    row ? given(network, variable, term.row()) : Map.of(),
                    "",
                    term.variance() / total,
                    OptionalDouble.of(ThinData.seenCases(network, variable, term.row()))));
        }
        return rows;
    }

    private static List<Result.Influence> derivatives(Gradient gradient) {
        Network network = gradient.network();
        List<Result.Influence> rows = new ArrayList<>();
        gradient.tables().forEach((variable, derivatives) -> {
            if (!network.isHidden(variable)) {
                Conditional conditional = network.mean(variable);
                double[] cells = ((TableNode) network.node(variable)).cells();
                boolean whole = Arrays.equals(
                        ((TableNode) network.node(variable)).family(),
                        network.model().indicesOf(conditional.family()));
                for (int row = 0;
                        whole && row < cells.length / conditional.child().size();
                        row++) {
                    rows.add(steepest(network, variable, row, cells, derivatives));
                }
            }
        });
        return rows;
    }

    /** A row's largest derivative by one cell, while its other cells give way in proportion. */
    private static Result.Influence steepest(
            Network network, int variable, int row, double[] cells, double[] derivatives) {
        Variable child = network.model().variables().get(variable);
        int start = row * child.size();
        int best = 0;
        double steepest = 0;
        for (int state = 0; child.size() > 1 && state < child.size(); state++) {
            double others = 0;
            double yielded = 0;
            for (int cell = start; cell < start + child.size(); cell++) {
                others += cell == start + state ? 0 : cells[cell];
                yielded += cell == start + state ? 0 : cells[cell] * derivatives[cell];
            }
            double slope = derivatives[start + state] - yielded / others;
            // With two states the slopes differ only in sign and rounding, and the first is named.
            if (Math.abs(slope) > Math.abs(steepest) * (1 + 1e-9)) {
                steepest = slope;
                best = state;
            }
        }
        return new Result.Influence(
                child, given(network, variable, row), child.states().get(best), steepest, OptionalDouble.empty());
    }

    private static Map<String, String> given(Network network, int variable, int row) {
        return Grid.labelsByName(network.family(variable).mean().parents(), row);
    }
}
