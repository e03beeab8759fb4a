package dev.dnet.impute;

import dev.dnet.law.Categories;
import dev.dnet.model.Cases;
import dev.dnet.model.Conditional;
import dev.dnet.model.Model;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One chain of proper multiple imputation: parameters are redrawn at every sweep, and then the missing cells. A
 * dependency network goes by chained equations. A Bayesian network redraws each row's missing cells together, since a
 * variable's children bear on it too.
 */
public final class Imputer {
    private final Model model;
    private final CaseRows rows;
    private final UniformRandomProvider random;
    private final Budget budget;
    private final List<Runnable> steps = new ArrayList<>();

    public Imputer(Model model, CaseRows given, UniformRandomProvider random, Budget budget) {
        this.model = model;
        this.rows = given.copy();
        this.random = random;
        this.budget = budget;
        ParameterDraws parameters = new ParameterDraws(model, rows, random, budget);
        for (int j = 0; j < model.variables().size(); j++) {
            int variable = j;
            int[] missing = IntStream.range(0, rows.seen().length)
                    .filter(row -> rows.seen()[row][variable] == Cases.MISSING)
                    .toArray();
            start(variable, missing);
            if (missing.length > 0 && model.kind() == Model.Kind.DEPENDENCY) {
                Supplier<Conditional> conditionals =
                        parameters.of(model.definitions().get(j), rows.seen());
                steps.add(() -> redraw(variable, missing, conditionals.get()));
            }
        }
        if (model.kind() == Model.Kind.BAYESIAN) {
            steps.add(new WholeRows(model, rows, parameters, random, budget)::redraw);
        }
    }

    /** Makes some sweeps, and returns the rows, which the next sweep changes. */
    public CaseRows sweep(int count) {
        for (int i = 0; i < count; i++) {
            budget.check();
            steps.forEach(Runnable::run);
        }
        return rows;
    }

    private void start(int j, int[] missing) {
        double[] seen = rows.counts(new int[] {j}, rows.weights());
        if (Arrays.stream(seen).sum() == 0) {
            Arrays.fill(seen, 1);
        }
        double total = Arrays.stream(seen).sum();
        for (int row : missing) {
            rows.filled()[row][j] = Categories.draw(seen, total, random);
        }
    }

    private void redraw(int j, int[] missing, Conditional conditional) {
        int[] parents = model.indicesOf(conditional.parents());
        int[] states = new int[parents.length];
        double[] weights = new double[rows.sizes()[j]];
        for (int row : missing) {
            int[] filled = rows.filled()[row];
            for (int i = 0; i < states.length; i++) {
                states[i] = filled[parents[i]];
            }
            conditional.distribution(states, weights);
            filled[j] = Categories.draw(weights, 1, random);
        }
    }
}
