package dev.dnet.query;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.model.Variable;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Uncertain evidence: how likely the observation is under each state. */
public record Likelihood(Variable variable, double... weights) implements Evidence {
    public Likelihood {
        weights = weights.clone();
        if (weights.length != variable.size()
                || !Arrays.stream(weights).allMatch(w -> w >= 0 && Double.isFinite(w))
                || Arrays.stream(weights).sum() == 0) {
            throw new DnetException(Finding.error(
                    "bad-likelihood",
                    "a likelihood for " + variable + " needs " + Words.count(variable.size(), "number")
                            + ", none negative and not all zero",
                    "Give one for each of "
                            + Words.and(
                                    variable.states().stream().map(Words::name).toList()) + "."));
        }
    }

    @Override
    public String toString() {
        return Arrays.stream(weights)
                .mapToObj(w -> Words.number(w, 12))
                .collect(Collectors.joining(", ", variable + " ~ [", "]"));
    }
}
