package dev.dnet.bayes;

import dev.dnet.bayes.engine.Network;
import dev.dnet.bayes.engine.Response;
import dev.dnet.finding.Words;
import dev.dnet.model.Definition;
import dev.dnet.model.Learned;
import dev.dnet.model.Model;
import dev.dnet.model.Prior;
import dev.dnet.model.Regression;
import dev.dnet.model.Table;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.List;

/** Says what an uncertain answer rests on: how many cases, which prior, and what its interval leaves out. */
final class Provenance {
    private Provenance() {}

    /** For an answer that every table may bear on. */
    static List<String> of(Network network, Budget budget) {
        return of(network, network.model().definitions(), budget);
    }

    /** For an answer that rests on the tables that some responses read. */
    static List<String> ofResponses(Network network, List<Response> responses, Budget budget) {
        List<Definition> read = new ArrayList<>();
        for (Response response : responses) {
            for (int variable : response.joint().owners()) {
                if (!network.isHidden(variable)) {
                    read.add(network.model().definitions().get(variable));
                }
            }
        }
        return of(network, read, budget);
    }

    private static List<String> of(Network network, List<Definition> definitions, Budget budget) {
        if (!network.isUncertain()) {
            return List.of();
        }
        Model model = network.model();
        boolean usesPrior = false;
        boolean selects = false;
        for (Definition definition : definitions) {
            usesPrior |= definition instanceof Learned
                    || (definition instanceof Table && model.prior().kind() == Prior.Kind.BDE);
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
