package dev.dnet.bayes;

import dev.dnet.bayes.engine.Network;
import dev.dnet.bayes.engine.Response;
import dev.dnet.estimate.Family;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.model.Definition;
import dev.dnet.model.Learned;
import dev.dnet.model.Model;
import dev.dnet.model.Prior;
import dev.dnet.model.Regression;
import dev.dnet.model.Table;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Says what an uncertain answer rests on: how many cases, which prior, and what its interval leaves out. */
final class Provenance {
    private final Network network;
    private final String cases;
    private final String prior;
    private final String selection;
    private final List<String> partial;
    private final BitSet usingPrior = new BitSet();
    private final BitSet selecting = new BitSet();

    private Provenance(Network network, Budget budget) {
        this.network = network;
        Model model = network.model();
        cases = model.data().isEmpty() ? "no data" : Words.count(model.data().cases(budget), "case");
        prior = model.prior().toString();
        selection = Regression.selectionNote(model.definitions()).orElse("");
        partial = partialUses(network, budget);
        for (int variable = 0; variable < model.variables().size(); variable++) {
            Definition definition = model.definitions().get(variable);
            usingPrior.set(
                    variable,
                    definition instanceof Learned
                            || (definition instanceof Table && model.prior().kind() == Prior.Kind.BDE));
            selecting.set(variable, Regression.selects(definition));
        }
    }

    private static Provenance shared(Network network, Budget budget) {
        return network.memo().get(Provenance.class, () -> new Provenance(network, budget));
    }

    /** For an answer that every table may bear on. */
    static List<String> of(Network network, Budget budget) {
        if (!network.isUncertain()) {
            return List.of();
        }
        Provenance all = shared(network, budget);
        return all.notes(!all.usingPrior.isEmpty(), !all.selecting.isEmpty());
    }

    /** For an uncertain answer that rests on the tables that some responses read. */
    static List<String> ofResponses(Network network, List<Response> responses, Budget budget) {
        Provenance all = shared(network, budget);
        boolean usesPrior = false;
        boolean selects = false;
        for (Response response : responses) {
            for (int variable : response.joint().owners()) {
                usesPrior |= all.usingPrior.get(variable);
                selects |= all.selecting.get(variable);
            }
        }
        return all.notes(usesPrior, selects);
    }

    private List<String> notes(boolean usesPrior, boolean selects) {
        var note = new StringBuilder("From ").append(cases);
        if (usesPrior) {
            note.append(" and the prior ").append(prior);
        } else if (network.model().data().isEmpty()) {
            note.append(", only the written weights");
        }
        if (!partial.isEmpty()) {
            note.append("; but ").append(Words.and(partial));
        } else if (network.completions().hasMissingCells()) {
            note.append(", with missing cells summed out as missing at random");
        }
        note.append('.');
        return List.of(selects ? note + " " + selection : note.toString());
    }

    /** Fits and observed roots use complete rows only, and what they give also fills in the other tables' gaps. */
    private static List<String> partialUses(Network network, Budget budget) {
        Set<String> uses = new LinkedHashSet<>();
        for (int variable = 0; variable < network.model().variables().size(); variable++) {
            Family family = network.family(variable);
            double used = Double.POSITIVE_INFINITY;
            String what = "";
            if (family instanceof Family.Fitted fitted) {
                used = fitted.fit().cases();
                what = "the fit of " + family.mean().child() + " uses";
            } else if (family instanceof Family.Empirical roots) {
                used = roots.rows().cases();
                what = "the observed roots use";
            }
            if (!what.isEmpty() && used < network.model().data().cases(budget) * (1 - 1e-12)) {
                uses.add(what + " only " + Words.count(used, "complete case"));
            }
        }
        return List.copyOf(uses);
    }

    /** Some findings, with a warning if cases were left out of a fit or of observed roots. */
    static List<Finding> withCaveats(List<Finding> findings, Network network, Budget budget) {
        List<String> partial = network.isUncertain() ? shared(network, budget).partial : List.of();
        if (partial.isEmpty()) {
            return findings;
        }
        List<Finding> all = new ArrayList<>(findings);
        all.add(Finding.warning(
                        "complete-cases",
                        "of " + Words.count(network.model().data().cases(budget), "case") + ", " + Words.and(partial),
                        "Learn tables instead, which sum missing cells out, or complete the data with dnet impute.")
                .because("The answer may be biased unless the cells are missing completely at random."));
        return all;
    }
}
