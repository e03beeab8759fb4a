package dev.dnet.estimate;

import dev.dnet.finding.Finding;
import dev.dnet.model.Conditional;
import dev.dnet.model.Counts;
import dev.dnet.model.Definition;
import dev.dnet.model.Dirichlet;
import dev.dnet.model.Learned;
import dev.dnet.model.Model;
import dev.dnet.model.Prior;
import dev.dnet.model.Table;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Updates each definition with the model's prior and data. */
final class Estimator {
    private final Model model;
    private final Budget budget;

    Estimator(Model model, Budget budget) {
        this.model = model;
        this.budget = budget;
    }

    Estimates estimate() {
        List<Definition> definitions = model.definitions();
        Family[] families = new Family[definitions.size()];
        List<Finding> findings = new ArrayList<>();
        List<Definition> updated = definitions.stream().filter(this::hasWeights).toList();
        updated.forEach(Definition::tableSize);
        List<Counts> counts =
                model.data().counts(updated.stream().map(Definition::family).toList(), budget);
        for (int i = 0; i < updated.size(); i++) {
            Definition definition = updated.get(i);
            families[model.indexOf(definition.child())] =
                    Family.Posterior.of(definition, prior(definition), counts.get(i));
        }
        for (int i = 0; i < families.length; i++) {
            if (definitions.get(i) instanceof Table table) {
                findings.addAll(table.notes());
            }
            if (families[i] == null && definitions.get(i) instanceof Conditional known) {
                families[i] = new Family.Known(known);
            }
        }
        return new Estimates(List.of(families), findings);
    }

    private boolean hasWeights(Definition definition) {
        return definition instanceof Learned || definition instanceof Dirichlet;
    }

    private double[] prior(Definition definition) {
        if (definition instanceof Dirichlet dirichlet) {
            return dirichlet.weights();
        }
        double[] weights = new double[definition.tableSize()];
        Arrays.fill(
                weights,
                model.prior().kind() == Prior.Kind.K2 ? 1 : model.prior().size() / weights.length);
        return weights;
    }
}
