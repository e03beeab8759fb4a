package dev.dnet.estimate;

import dev.dnet.finding.Finding;
import dev.dnet.model.Conditional;
import dev.dnet.model.Model;
import dev.dnet.run.Budget;
import java.util.List;

/**
 * Each variable's conditional after the prior and the data, in the model's order.
 *
 * @param findings notes on what was learned
 */
public record Estimates(List<Family> families, List<Finding> findings) {
    /** Counts and fits once for each model. */
    public static Estimates of(Model model, Budget budget) {
        return model.memo().get(Estimates.class, () -> new Estimator(model, budget).estimate());
    }

    public List<Conditional> means() {
        return families.stream().map(Family::mean).toList();
    }

    /** Whether any conditional is less than exactly known. */
    public boolean isUncertain() {
        return !families.stream().allMatch(Family.Known.class::isInstance);
    }
}
