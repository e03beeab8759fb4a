package dev.dnet.dependency.joint;

import dev.dnet.answer.Result;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;

/** The joint distribution that a method gives a dependency network: dense, factorised or sampled. */
public interface Joint {
    Masses masses(List<Ask> asks);

    /** Every cell; refused if there are too many. */
    DenseJoint dense();

    /** The most probable cell given the evidence. */
    default Result.Explanation explain(Ask ask) {
        return dense().explain(ask);
    }

    /** Gives cases drawn from the joint, each in a fresh array. */
    default Supplier<int[]> cases(UniformRandomProvider random) {
        return dense().cases(random);
    }

    /**
     * Gives the log of the unnormalised mass of a case, in which any cell may be missing. It throws for a case, or a
     * joint, that exact inference cannot reach.
     */
    default ToDoubleFunction<int[]> logMasses() {
        return dense().logMasses();
    }

    /** The method's options, with its defaults filled in. */
    default Map<String, Object> options() {
        return Map.of();
    }
}
