package dev.dnet.answer;

import dev.dnet.model.Variable;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * How far a joint is from a dependency network's conditionals.
 *
 * @param observed from the data's relative frequencies, where there are data
 * @param epsilon the greatest miss on any cell, for {@code lp}
 * @param terms for heat maps; empty unless the joint is small
 */
public record Discrepancy(
        Divergences conditionals, @Nullable Divergences observed, OptionalDouble epsilon, List<Terms> terms) {
    /** Each cell's term of G squared in one full conditional, laid out like a table. Terms may be negative. */
    public record Terms(Variable child, List<Variable> given, double[] cells) {}
}
