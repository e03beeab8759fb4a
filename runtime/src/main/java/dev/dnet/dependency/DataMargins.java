package dev.dnet.dependency;

import dev.dnet.answer.Quantity;
import dev.dnet.dependency.chain.ChainPlan;
import dev.dnet.dependency.joint.Reading;
import dev.dnet.dependency.learning.Learning;
import dev.dnet.dependency.network.Network;
import dev.dnet.dependency.pgs.PseudoGibbs;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Words;
import dev.dnet.model.Counts;
import dev.dnet.model.Model;
import dev.dnet.query.Method;
import dev.dnet.query.Question;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Tests the usual default against the data that the conditionals were learned from. {@code ce} and {@code markov} weigh
 * every context alike, however unlike the data it is. With many strongly dependent variables, small disagreements
 * between the fits then add up and can move a marginal by tenths, while {@code pgs} stays where the cases are.
 *
 * @param prefersPgs whether the usual default misses a marginal of the data, and {@code pgs} comes clearly nearer
 * @param notes what was found
 */
record DataMargins(boolean prefersPgs, List<String> notes) {
    private static final double HARMLESS = 0.01;
    private static final double STANDARD_ERRORS = 3;
    private static final double CLEARLY = 0.7;
    private static final int MOST_SAMPLES = 64_000;

    /** A marginal's distance from the data's, beyond what their noise allows. */
    private record Miss(double excess, String description) {}

    static DataMargins of(Learning learning, Method usual, Budget budget) {
        Network network = learning.mean();
        if (!IntStream.range(0, network.size()).allMatch(learning::isFromData)) {
            return new DataMargins(false, List.of());
        }
        return network.memo().get(DataMargins.class, () -> {
            Miss own = worstMiss(network, usual, budget)
                    .orElse(new Miss(1, usual + " gives no marginals that can be trusted"));
            if (own.excess() == 0) {
                return new DataMargins(false, List.of());
            }
            // If this short run's chains disagree, a full run may still agree, and otherwise gives no number.
            Method pgs = network.cells() <= PseudoGibbs.MOST_EXACT_CELLS
                    ? Method.of("pgs")
                    : Method.of("pgs").with("samples", Math.min(MOST_SAMPLES, ChainPlan.defaultSamples(network)));
            Miss other = worstMiss(network, pgs, budget).orElse(new Miss(0, ""));
            boolean better = other.excess() < CLEARLY * own.excess();
            List<String> notes = new ArrayList<>(
                    better ? List.of("The default here is pgs, because " + own.description() + ".") : List.of());
            Miss left = better ? other : own;
            if (left.excess() > HARMLESS) {
                notes.add("These conditionals do not reproduce their own data: " + left.description() + ".");
            }
            return new DataMargins(better, notes);
        });
    }

    private static Optional<Miss> worstMiss(Network network, Method method, Budget budget) {
        Model model = network.model();
        List<Quantity> marginals;
        try {
            marginals = Reading.of(model, new Question.Marginals(List.of()))
                    .from(Reconciliation.by(method).joint(network, budget));
        } catch (DnetException unanswered) {
            return Optional.empty();
        }
        List<Counts> counts =
                model.data().counts(model.variables().stream().map(List::of).toList(), budget);
        Miss worst = new Miss(0, "");
        for (int j = 0, cell = 0; j < network.size(); j++) {
            double cases = counts.get(j).total();
            for (int k = 0; k < network.sizes()[j]; k++) {
                double seen = counts.get(j).cells()[k] / cases;
                Quantity own = marginals.get(cell++);
                double simulation = own.sampling() == null ? 0 : own.sampling().standardError();
                // Missing cells could move the data's own marginal by up to their share.
                double excess = Math.abs(own.value() - seen)
                        - HARMLESS
                        - counts.get(j).incomplete() / (cases + counts.get(j).incomplete())
                        - STANDARD_ERRORS * Math.hypot(simulation, Math.sqrt((seen * (1 - seen) + 1 / cases) / cases));
                if (excess > worst.excess()) {
                    worst = new Miss(
                            excess,
                            method.name() + " puts p(" + network.variable(j).is(k) + ") at "
                                    + Words.number(own.value(), 2) + " where the data have " + Words.number(seen, 2));
                }
            }
        }
        return Optional.of(worst);
    }
}
