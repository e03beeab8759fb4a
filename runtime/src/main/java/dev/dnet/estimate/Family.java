package dev.dnet.estimate;

import dev.dnet.fit.Fit;
import dev.dnet.model.CaseTable;
import dev.dnet.model.Conditional;
import dev.dnet.model.Counts;
import dev.dnet.model.Definition;
import dev.dnet.model.Table;
import java.util.Arrays;

/** What is known about one variable's conditional once the prior and the data have had their say. */
public sealed interface Family {
    /** The posterior mean table, or the conditional at the fitted coefficients. Its parents are those that are used. */
    Conditional mean();

    /** A conditional that is known exactly. */
    record Known(Conditional mean) implements Family {}

    /**
     * A table whose rows are independent Dirichlets. Do not change the arrays.
     *
     * @param counts from the rows that have the whole family
     * @param weights the prior plus the counts
     */
    record Posterior(Table mean, double[] prior, Counts counts, double[] weights) implements Family {
        public static Posterior of(Definition definition, double[] prior, Counts counts) {
            double[] weights = new double[prior.length];
            Arrays.setAll(weights, i -> prior[i] + counts.cells()[i]);
            return new Posterior(
                    Table.ofWeights(definition.child(), definition.parents(), weights), prior, counts, weights);
        }
    }

    /** A regression fitted to the data. */
    record Fitted(Fit fit) implements Family {
        @Override
        public Conditional mean() {
            return fit.conditional();
        }
    }

    /** One of a group of roots whose joint is {@code rows}. The mean is this root's marginal alone. */
    record Empirical(Table mean, CaseTable rows) implements Family {}
}
