package dev.dnet.impute;

import dev.dnet.factor.Factor;
import dev.dnet.factor.Plan;
import dev.dnet.factor.Sums;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.model.Cases;
import dev.dnet.model.Conditional;
import dev.dnet.model.Definition;
import dev.dnet.model.Grid;
import dev.dnet.model.Model;
import dev.dnet.model.Observed;
import dev.dnet.model.Variable;
import dev.dnet.run.Budget;
import dev.dnet.run.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A sweep of imputation in a Bayesian network: draws every conditional, then each row's missing cells exactly. */
final class WholeRows {
    private final Model model;
    private final CaseRows rows;
    private final UniformRandomProvider random;
    private final Budget budget;
    private final List<Supplier<Conditional>> draws = new ArrayList<>();

    WholeRows(Model model, CaseRows rows, ParameterDraws parameters, UniformRandomProvider random, Budget budget) {
        this.model = model;
        this.rows = rows;
        this.random = random;
        this.budget = budget;
        for (Definition definition : model.definitions()) {
            int j = model.indexOf(definition.child());
            if (!(definition instanceof Observed)) {
                draws.add(parameters.of(definition, rows.filled()));
            } else if (Arrays.stream(rows.seen()).anyMatch(row -> row[j] == Cases.MISSING)) {
                throw new DnetException(Finding.error(
                                "wrong-network",
                                definition.child() + " is an observed root, which has no conditional to impute it from",
                                "Impute with a dependency network of fits, such as dnet new writes.")
                        .at(new Place.Head(definition.child().name())));
            }
        }
    }

    void redraw() {
        List<Conditional> conditionals = draws.stream().map(Supplier::get).toList();
        int[][] families = conditionals.stream()
                .map(conditional -> model.indicesOf(conditional.family()))
                .toArray(int[][]::new);
        for (int row = 0; row < rows.seen().length; row++) {
            int[] seen = rows.seen()[row];
            if (CaseRows.isIncomplete(seen)) {
                Factor[] factors = IntStream.range(0, families.length)
                        .filter(f -> Arrays.stream(families[f]).anyMatch(j -> seen[j] == Cases.MISSING))
                        .mapToObj(f -> slice(conditionals.get(f), families[f], seen))
                        .toArray(Factor[]::new);
                Sums sums = Plan.of(rows.sizes(), factors).sum(factors, budget);
                if (sums.result().isZero()) {
                    throw new DnetException(
                            DnetException.Reason.IMPOSSIBLE,
                            Finding.error(
                                            "impossible-evidence",
                                            "case " + (row + 1) + " of the data has probability zero",
                                            "Correct it, or the zeros that rule it out.")
                                    .at(Place.Statement.DATA));
                }
                sums.draw(random, rows.filled()[row]);
            }
        }
    }

    /** A conditional as a function of its family's missing cells. */
    private Factor slice(Conditional conditional, int[] family, int[] seen) {
        int[] missing =
                Arrays.stream(family).filter(j -> seen[j] == Cases.MISSING).toArray();
        List<Variable> open =
                Arrays.stream(missing).mapToObj(model.variables()::get).toList();
        double[] cells = new double
                [Limits.require(
                        Grid.count(open),
                        Limits.TABLE_CELLS,
                        "the missing part of " + conditional.label(),
                        "Impute with a dependency network of fits.")];
        int[] sizes = Grid.sizes(open);
        int[] guess = new int[missing.length];
        int[] states = new int[family.length];
        double[] distribution = new double[conditional.child().size()];
        for (int cell = 0; cell < cells.length; cell++, Grid.advance(guess, sizes)) {
            for (int i = 0, next = 0; i < family.length; i++) {
                states[i] = seen[family[i]] == Cases.MISSING ? guess[next++] : seen[family[i]];
            }
            conditional.distribution(states, distribution);
            cells[cell] = distribution[states[family.length - 1]];
        }
        return Factor.of(missing, cells);
    }
}
