package dev.dnet.dependency.learning;

import dev.dnet.estimate.Family;

import dev.dnet.dependency.chain.Chain;
import dev.dnet.dependency.network.Vectors;
import dev.dnet.estimate.Estimates;
import dev.dnet.fit.Redrawing;
import dev.dnet.fit.Regressions;
import dev.dnet.law.Gammas;
import dev.dnet.model.Cases;
import dev.dnet.model.Conditional;
import dev.dnet.model.Definition;
import dev.dnet.model.Model;
import dev.dnet.model.Regression;
import dev.dnet.model.Table;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One chain of proper multiple imputation. For each variable in turn it learns the conditional from every row where
 * that variable was seen, draws its parameters, and redraws the missing cells from it.
 */
public final class ChainedEquations {
    private final Model model;
    private final CaseRows rows;
    private final UniformRandomProvider random;
    private final Budget budget;
    private final List<Runnable> steps = new ArrayList<>();

    public ChainedEquations(Model model, CaseRows given, UniformRandomProvider random, Budget budget) {
        this.model = model;
        this.rows = given.copy();
        this.random = random;
        this.budget = budget;
        for (int j = 0; j < model.variables().size(); j++) {
            int variable = j;
            int[] missing = IntStream.range(0, rows.seen().length).filter(row -> rows.seen()[row][variable] == Cases.MISSING).toArray();
            if (missing.length > 0) {
                start(variable, missing);
                Supplier<Conditional> conditionals = conditionals(variable);
                steps.add(() -> redraw(variable, missing, conditionals.get()));
            }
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
        if (Vectors.sum(seen) == 0) {
            Arrays.fill(seen, 1);
        }
        for (int row : missing) {
            rows.filled()[row][j] = Chain.draw(seen, seen.length, random);
        }
    }

    private Supplier<Conditional> conditionals(int j) {
        Definition definition = model.definitions().get(j);
        if (definition instanceof Regression regression) {
            Regression chosen = Regressions.selected(regression, model.data(), budget);
            int[] family = model.indicesOf(chosen.family());
            Redrawing fits = new Redrawing(chosen, rows.weights(), (row, member) -> (member == family.length - 1 ? rows.seen() : rows.filled())[row][family[member]], budget);
            return () -> fits.next(random);
        }
        if (definition instanceof Conditional known) {
            return () -> known;
        }
        double[] prior = ((Family.Posterior) Estimates.of(model, budget).families().get(j)).prior();
        int[] family = model.indicesOf(definition.family());
        Gammas gammas = new Gammas(random);
        return () -> {
            double[] cells = rows.counts(family, rows.weights());
            Vectors.add(cells, 1, prior);
            for (int start = 0; start < cells.length; start += rows.sizes()[j]) {
                gammas.logDirichlet(cells, start, start + rows.sizes()[j], cells);
            }
            Gammas.exponentiate(cells);
            return Table.ofWeights(definition.child(), definition.parents(), cells);
        };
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
            filled[j] = Chain.draw(weights, weights.length, random);
        }
    }
}
