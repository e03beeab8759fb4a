package dev.dnet.dependency;

import dev.dnet.answer.Answer;
import dev.dnet.answer.Result;
import dev.dnet.dependency.joint.Joint;
import dev.dnet.dependency.joint.Reading;
import dev.dnet.dependency.learning.Learning;
import dev.dnet.dependency.network.Network;
import dev.dnet.dependency.network.Vectors;
import dev.dnet.estimate.Family;
import dev.dnet.estimate.ThinRows;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.model.Conditional;
import dev.dnet.model.Dirichlet;
import dev.dnet.model.Grid;
import dev.dnet.model.Table;
import dev.dnet.query.Expression;
import dev.dnet.query.Method;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Which table rows bear most on a number, from its numerical derivatives through the whole reconciliation. */
final class RowInfluence {
    private static final double STEP = 1e-4;
    private static final double MOST_WORK = 3e7;
    private static final double MOST_UNASKED_WORK = 3e6;

    private record Row(int variable, int index) {}

    private final Learning learning;
    private final Network network;
    private final Method method;
    private final Reading reading;
    private final Budget budget;
    private final List<Row> rows = new ArrayList<>();
    private double work;

    RowInfluence(Learning learning, Method method, Reading reading, Budget budget) {
        this.learning = learning;
        this.network = learning.mean();
        this.method = method;
        this.reading = reading;
        this.budget = budget;
        for (int j = 0; j < network.size(); j++) {
            if (network.conditional(j) instanceof Table table
                    && (!learning.isUncertain() || learning.families().get(j) instanceof Family.Posterior)) {
                for (int row = 0; row < table.cells().length / table.child().size(); row++) {
                    rows.add(new Row(j, row));
                }
                work += table.cells().length * Math.pow(network.cells(), 2) / 8;
            }
        }
    }

    static Answer answer(Learning learning, Method method, Expression expression, Budget budget) {
        Reading reading = Reading.of(learning.mean().model(), expression);
        Result.Sensitivity result = new RowInfluence(learning, method, reading, budget).sensitivity(expression);
        List<String> notes = learning.families().stream().anyMatch(Family.Fitted.class::isInstance)
                ? List.of("These are shares of the variance that comes from the tables; the fits add more.")
                : List.of();
        return new Answer(method.name(), Map.of(), result, notes, List.of());
    }

    private Result.Sensitivity sensitivity(Expression expression) {
        if (rows.isEmpty()) {
            throw new DnetException(Finding.error(
                    "no-rows",
                    "sensitivity ranks table rows, and this model has none that could vary",
                    "For a fit, ask for its coefficients."));
        }
        if (work > MOST_WORK * 30 || method.has("samples")) {
            throw DnetException.tooLarge(
                    "sensitivity reconciles a dependency network again for each cell of each table, without sampling, and this one is too large for that",
                    "Ask it of a smaller model.");
        }
        double value =
                Reading.number(network.model(), expression, joint(network)).value();
        Result.Influence[] influences = influences();
        double total =
                Arrays.stream(influences).mapToDouble(Result.Influence::amount).sum();
        boolean shares = learning.isUncertain();
        List<Result.Influence> ranked = Arrays.stream(influences)
                .map(row -> shares && total > 0
                        ? new Result.Influence(row.variable(), row.given(), "", row.amount() / total, row.cases())
                        : row)
                .sorted(Comparator.comparingDouble(row -> -Math.abs(row.amount())))
                .toList();
        return new Result.Sensitivity(value, shares, ranked);
    }

    /** A warning, if rows seen in few cases carry most of the variance. */
    Optional<Finding> thinData() {
        if (work > MOST_UNASKED_WORK || method.has("samples") || rows.stream().noneMatch(this::isThin)) {
            return Optional.empty();
        }
        double[] variances = Arrays.stream(influences())
                .mapToDouble(Result.Influence::amount)
                .toArray();
        double total = Vectors.sum(variances);
        List<Integer> thin = IntStream.range(0, variances.length)
                .filter(r -> isThin(rows.get(r)) && variances[r] > 1e-6 * total)
                .boxed()
                .sorted(Comparator.comparingDouble(r -> -variances[r]))
                .toList();
        if (thin.stream().mapToDouble(r -> variances[r]).sum() <= total / 2) {
            return Optional.empty();
        }
        return Optional.of(ThinRows.warning(thin.stream()
                .map(rows::get)
                .map(row -> new ThinRows.Row(
                        network.conditional(row.variable()),
                        row.index(),
                        cases(row).orElse(0),
                        isWritten(row)))
                .toList()));
    }

    private Result.Influence[] influences() {
        Result.Influence[] influences = new Result.Influence[rows.size()];
        budget.parallel(influences.length, r -> influences[r] = influence(rows.get(r)));
        return influences;
    }

    // Someone who writes weights and gives no data knows what the answer rests on.
    private boolean isThin(Row row) {
        return ThinRows.areFew(cases(row).orElse(ThinRows.FEW_CASES))
                && !(isWritten(row) && network.model().data().isEmpty());
    }

    private boolean isWritten(Row row) {
        return network.model().definitions().get(row.variable()) instanceof Dirichlet;
    }

    /** Weights that the user wrote stand for cases; those of a default prior do not. */
    private OptionalDouble cases(Row row) {
        int size = network.sizes()[row.variable()];
        return learning.families().get(row.variable()) instanceof Family.Posterior table
                ? OptionalDouble.of(Arrays.stream(
                                isWritten(row)
                                        ? table.weights()
                                        : table.counts().cells(),
                                row.index() * size,
                                (row.index() + 1) * size)
                        .sum())
                : OptionalDouble.empty();
    }

    private Result.Influence influence(Row row) {
        Conditional table = network.conditional(row.variable());
        int size = table.child().size();
        double variance = 0;
        double steepest = 0;
        int steepestState = 0;
        for (int k = 0; k < size; k++) {
            double p = table.cells()[row.index() * size + k];
            if (p > 0 && p < 1) {
                // By the cell's log odds, so that the rest of its row gives way in proportion.
                double slope = (value(tilted(row, k, STEP)) - value(tilted(row, k, -STEP))) / (2 * STEP);
                variance += slope * slope / p;
                if (Math.abs(slope / p / (1 - p)) > Math.abs(steepest) * (1 + 1e-6)) {
                    steepest = slope / p / (1 - p);
                    steepestState = k;
                }
            }
        }
        Map<String, String> given = Grid.labelsByName(table.parents(), row.index());
        if (learning.families().get(row.variable()) instanceof Family.Posterior posterior) {
            double weight = Arrays.stream(posterior.weights(), row.index() * size, (row.index() + 1) * size)
                    .sum();
            return new Result.Influence(table.child(), given, "", variance / (weight + 1), cases(row));
        }
        return new Result.Influence(
                table.child(), given, table.child().states().get(steepestState), steepest, OptionalDouble.empty());
    }

    private Network tilted(Row row, int state, double amount) {
        List<Conditional> conditionals = new ArrayList<>(network.conditionals());
        Conditional table = conditionals.get(row.variable());
        double[] cells = table.cells().clone();
        cells[row.index() * table.child().size() + state] *= Math.exp(amount);
        conditionals.set(row.variable(), Table.ofWeights(table.child(), table.parents(), cells));
        return new Network(network.model(), conditionals);
    }

    private double value(Network other) {
        return reading.from(joint(other)).get(0).value();
    }

    private Joint joint(Network other) {
        return Reconciliation.by(method).joint(other, budget);
    }
}
