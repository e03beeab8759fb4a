package dev.dnet.fit;

import dev.dnet.answer.Result;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.model.Conditional;
import dev.dnet.model.Variable;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.rng.UniformRandomProvider;

/** A regression fitted by maximum likelihood, or with a weak penalty where the likelihood has no maximum. */
public final class Fit {
    private final Candidate fitted;
    private final Conditional conditional;
    private final Function<UniformRandomProvider, Conditional> sampler;
    private final List<Finding> findings;

    Fit(Candidate fitted, double allCases) {
        this.fitted = fitted;
        this.conditional = fitted.conditional();
        this.sampler = fitted.sampler();
        this.findings = new FitNotes(fitted).all(allCases);
    }

    /** The conditional at the fitted coefficients, over the parents that selection kept. */
    public Conditional conditional() {
        return conditional;
    }

    /** The conditional at coefficients drawn from their normal approximation. */
    public Conditional draw(UniformRandomProvider random) {
        return sampler.apply(random);
    }

    /** The same terms, fitted again with another weight for each of the data's distinct rows. */
    public Conditional refit(double[] weights, Budget budget) {
        return fitted.climbed(
                        fitted.likelihood().design().weightsOf(weights),
                        fitted.peak().information(),
                        Newton.ROUGH,
                        budget)
                .conditional();
    }

    /** Notes on separation, columns that could not be used, and rows left out. */
    public List<Finding> findings() {
        return findings;
    }

    public Result.Coefficients coefficients() {
        Likelihood likelihood = fitted.likelihood();
        Design design = likelihood.design();
        int[] free = fitted.free();
        List<Result.Coefficient> rows = new ArrayList<>();
        RealMatrix covariance = free.length == 0 ? null : fitted.covariance();
        for (int i = 0; covariance != null && i < free.length; i++) {
            int parameter = free[i];
            int parent = fitted.parentOf(parameter);
            String term = likelihood instanceof ProportionalOdds ? "(threshold)" : "(intercept)";
            String contrast = ", with every parent at its reference";
            if (parent >= 0) {
                Variable variable = design.regression.parents().get(parent);
                term = variable.is(
                        Arrays.stream(design.columns[parent]).boxed().toList().indexOf(likelihood.column(parameter)));
                contrast = ", for " + term + " against "
                        + Words.name(variable.states().get(design.reference(parent)));
            }
            rows.add(new Result.Coefficient(
                    likelihood.state(parameter),
                    term,
                    likelihood.odds(parameter) + contrast,
                    fitted.peak().estimates()[parameter],
                    Math.sqrt(covariance.getEntry(i, i))));
        }
        List<Variable> dropped = design.regression.parents().stream()
                .filter(parent -> !conditional.parents().contains(parent))
                .toList();
        return new Result.Coefficients(design.regression.child(), rows, dropped, design.cases());
    }
}
