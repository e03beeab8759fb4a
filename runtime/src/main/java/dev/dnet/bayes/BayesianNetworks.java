package dev.dnet.bayes;

import dev.dnet.answer.Answer;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.model.Model;
import dev.dnet.query.Query;
import dev.dnet.run.Budget;
import java.util.List;

/** Checks a Bayesian network and answers its queries. */
public final class BayesianNetworks {
    private BayesianNetworks() {}

    public static List<Finding> check(Model model, Budget budget) {
        return List.of();
    }

    public static Answer answer(Model model, Query query, Budget budget) {
        throw new DnetException(Finding.error("unsupported", "not built yet", ""));
    }
}
