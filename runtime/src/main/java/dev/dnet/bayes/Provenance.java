package dev.dnet.bayes;

import dev.dnet.bayes.engine.Network;
import dev.dnet.finding.Words;
import dev.dnet.model.Definition;
import dev.dnet.model.Learned;
import dev.dnet.model.Model;
import dev.dnet.model.Prior;
import dev.dnet.model.Regression;
import dev.dnet.run.Budget;
import java.util.List;

/** Says what an uncertain answer rests on: how many cases, which prior, and what its interval leaves out. */
final class Provenance {
    private Provenance() {}

    static List<String> of(Network network, Budget budget) {
        if (!network.isUncertain()) {
            return List.of();
        }
        Model model = network.model();
        boolean usesPrior = model.prior().kind() == Prior.Kind.BDE;
        boolean selects = false;
        for (Definition definition : model.definitions()) {
            usesPrior |= definition instanceof Learned;
            selects |= definition instanceof Regression fit && fit.selection() != Regression.Selection.NONE;
        }
        var note = new StringBuilder("From ");
        note.append(
                model.data().isEmpty() ? "no data" : Words.count(model.data().cases(budget), "case"));
        if (usesPrior) {
            note.append(" and the prior ").append(model.prior());
        } else if (model.data().isEmpty()) {
            note.append(", only the written weights");
        }
        if (network.completions().hasMissingCells()) {
            note.append(", with missing cells summed out as missing at random");
        }
        note.append('.');
        if (selects) {
            note.append(" Intervals ignore the uncertainty of variable selection.");
        }
        return List.of(note.toString());
    }
}
