package dev.dnet.bayes.engine;

import dev.dnet.estimate.Family;
import dev.dnet.law.Categories;
import dev.dnet.model.CaseTable;
import dev.dnet.model.Cases;
import dev.dnet.model.Conditional;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.run.Budget;
import dev.dnet.run.Streams;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;

/** Cases drawn from a network at its mean tables, parents first. Reading them again gives the same cases. */
public final class Sampler implements Cases {
    private final Network network;
    private final long rows;
    private final Budget budget;

    public Sampler(Network network, long rows, Budget budget) {
        this.network = network;
        this.rows = rows;
        this.budget = budget;
    }

    @Override
    public List<Variable> columns() {
        return network.model().variables();
    }

    @Override
    public void read(Sink sink) {
        Model model = network.model();
        UniformRandomProvider random = Streams.of(budget.seed(), 0);
        int[] states = new int[columns().size()];
        List<Runnable> steps = new ArrayList<>();
        for (int hidden = states.length; hidden < network.states().length; hidden++) {
            if (!network.group(hidden).isEmpty()) {
                steps.add(groupStep(hidden, states, random));
            }
        }
        for (int variable : model.parentsFirst()) {
            if (!(network.family(variable) instanceof Family.Empirical)) {
                steps.add(step(variable, states, random));
            }
        }
        for (long row = 0; row < rows; row++) {
            if (row % 4096 == 0) {
                budget.progress((double) row / rows);
            }
            steps.forEach(Runnable::run);
            sink.accept(states, 1);
        }
    }

    private Runnable step(int variable, int[] states, UniformRandomProvider random) {
        Conditional conditional = network.mean(variable);
        int[] parents = network.model().indicesOf(conditional.parents());
        int[] given = new int[parents.length];
        double[] row = new double[conditional.child().size()];
        return () -> {
            for (int i = 0; i < given.length; i++) {
                given[i] = states[parents[i]];
            }
            conditional.distribution(given, row);
            states[variable] = Categories.draw(row, 1, random);
        };
    }

    private Runnable groupStep(int picker, int[] states, UniformRandomProvider random) {
        int[] roots = network.model().indicesOf(network.group(picker));
        CaseTable table = ((Family.Empirical) network.family(roots[0])).rows();
        var rowSampler = GuideTableDiscreteSampler.of(random, ((TableNode) network.node(picker)).cells());
        return () -> {
            int row = rowSampler.sample();
            for (int column = 0; column < roots.length; column++) {
                states[roots[column]] = table.state(row, column);
            }
        };
    }
}
