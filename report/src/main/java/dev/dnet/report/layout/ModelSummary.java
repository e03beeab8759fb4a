package dev.dnet.report.layout;

import dev.dnet.finding.Words;
import dev.dnet.model.Learned;
import dev.dnet.model.Model;
import dev.dnet.model.Prior;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.List;

/** What a report says first: the kind of model, and the data and prior that its numbers rest on. */
public final class ModelSummary {
    private ModelSummary() {}

    public static String title(Model model) {
        return model.name() + ": a " + (model.kind() == Model.Kind.BAYESIAN ? "Bayesian" : "dependency")
                + " network of " + Words.count(model.variables().size(), "variable");
    }

    public static List<String> sentences(Model model) {
        List<String> sentences = new ArrayList<>();
        if (!model.data().isEmpty()) {
            sentences.add("Data: " + Words.count(model.data().cases(Budget.defaults()), "case") + ".");
        }
        boolean learns = model.definitions().stream().anyMatch(Learned.class::isInstance);
        if (learns || model.prior().kind() == Prior.Kind.BDE) {
            sentences.add("Prior: " + model.prior()
                    + (model.prior().kind() == Prior.Kind.K2 ? " (the default), a weight of 1 on each cell." : "."));
        }
        return sentences;
    }
}
