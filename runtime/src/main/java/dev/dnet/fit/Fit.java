package dev.dnet.fit;

import dev.dnet.answer.Result;
import dev.dnet.finding.Finding;
import dev.dnet.model.Conditional;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** A regression fitted by maximum likelihood. */
public interface Fit {
    /** The conditional at the fitted coefficients, over the parents that selection kept. */
    Conditional conditional();

    /** The conditional at coefficients drawn from their normal approximation. */
    Conditional draw(UniformRandomProvider random);

    Result.Coefficients coefficients();

    /** Notes on separation, dropped columns and rows left out. */
    List<Finding> findings();
}
