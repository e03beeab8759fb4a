package dev.dnet.dependency.learning;

import dev.dnet.dependency.network.Network;
import dev.dnet.estimate.Estimates;
import dev.dnet.estimate.Family;
import dev.dnet.impute.CaseRows;
import dev.dnet.model.Model;
import dev.dnet.run.Budget;
import dev.dnet.run.Memo;
import java.util.List;

/** A dependency network's conditionals after its prior and data: at their estimates, and as draws. */
public final class Learning {
    private record Key(long seed) {}

    private final Model model;
    private final List<Family> families;
    private final Network mean;
    private final Memo memo = new Memo();
    private final List<CaseRows> completions;

    private Learning(Model model, Budget budget) {
        this.model = model;
        List<Family> estimated = Estimates.of(model, budget).families();
        boolean incomplete = estimated.stream()
                .anyMatch(family -> family instanceof Family.Posterior table
                        && table.counts().incomplete() > 0);
        this.completions = incomplete ? Augmentation.completions(model, estimated, budget) : List.of();
        this.families = completions.isEmpty() ? estimated : Augmentation.averaged(model, estimated, completions);
        this.mean = new Network(model, families.stream().map(Family::mean).toList());
    }

    public static Learning of(Model model, Budget budget) {
        return model.memo().get(new Key(budget.seed()), Learning.class, () -> new Learning(model, budget));
    }

    public Network mean() {
        return mean;
    }

    public List<Family> families() {
        return families;
    }

    public boolean isUncertain() {
        return !families.stream().allMatch(Family.Known.class::isInstance);
    }

    public boolean isFromData(int variable) {
        return families.get(variable) instanceof Family.Fitted
                || (families.get(variable) instanceof Family.Posterior table
                        && table.counts().total() > 0);
    }

    /** Whether some fit had to do without incomplete rows. */
    public boolean leavesOutRows() {
        return families.stream()
                .anyMatch(family -> family instanceof Family.Fitted fitted
                        && fitted.fit().findings().stream()
                                .anyMatch(note -> note.code().equals("incomplete-rows")));
    }

    public NetworkDraws draws() {
        return memo.get(
                NetworkDraws.class,
                () -> new NetworkDraws(
                        mean, families, completions.isEmpty() ? List.of(CaseRows.distinct(model, 0)) : completions));
    }
}
