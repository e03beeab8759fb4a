package dev.dnet.query;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.model.Model;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A method's name, purpose and options: the one list behind checking, completion and hover. */
public record MethodSpec(String name, Model.Kind network, String summary, List<OptionSpec> options) {
    private static final OptionSpec SEED =
            new OptionSpec("seed", OptionSpec.Type.SEED, List.of(), 0, "The random seed; by default the run's.");
    private static final OptionSpec DRAWS = count("draws", 2, "How many draws to make.");
    private static final OptionSpec LEVEL = new OptionSpec(
            "level", OptionSpec.Type.FRACTION, List.of(), 0, "The interval's probability; 0.95 by default.");
    private static final OptionSpec SAMPLES =
            count("samples", 100, "Sample this many sweeps after burn-in, over all chains.");
    private static final OptionSpec BURNIN = count("burnin", 0, "Sweeps that each chain discards first.");
    private static final OptionSpec CHAINS = count("chains", 2, "How many chains to run.");

    /** Every method. */
    public static final List<MethodSpec> ALL = List.of(
            reconciling(
                    "ce",
                    "Canonical ensemble: averages the conditionals' interactions at each anchor cell, then mixes those joints, weighted by how well each fits.",
                    new OptionSpec(
                            "anchors",
                            OptionSpec.Type.COUNT,
                            List.of("all"),
                            2,
                            "How many anchors to sample, or all. By default all up to 4,096 cells, else 100."),
                    new OptionSpec(
                            "anchor",
                            OptionSpec.Type.STATES,
                            List.of(),
                            0,
                            "One state for each variable: the single member anchored there."),
                    new OptionSpec(
                            "weights",
                            OptionSpec.Type.WORD,
                            List.of("g2", "n2", "f2"),
                            0,
                            "The divergence whose reciprocal weighs each member; g2 by default.")),
            reconciling(
                    "pgs",
                    "Pseudo-Gibbs sampling: the long-run joint of drawing each variable in turn from its conditional. It depends on the scan.",
                    new OptionSpec(
                            "scan",
                            OptionSpec.Type.VARIABLES,
                            List.of("random"),
                            0,
                            "The order of drawing, or random. By default the order of declaration."),
                    SAMPLES,
                    BURNIN,
                    CHAINS,
                    new OptionSpec(
                            "clamp",
                            OptionSpec.Type.WORD,
                            List.of("true", "false"),
                            0,
                            "Hold the evidence fixed while sampling.")),
            reconciling("lp", "Linear programme: the joint with the least greatest miss, epsilon, on any cell."),
            reconciling("optimal", "The joint with the least G2 divergence from the conditionals."),
            reconciling(
                    "markov",
                    "One Markov network, the mean of the ensemble's log members. It needs no anchors and suits any size.",
                    SAMPLES,
                    BURNIN,
                    CHAINS),
            new MethodSpec(
                    "bootstrap",
                    Model.Kind.DEPENDENCY,
                    "For compatibility: tests whether conditionals learned from data conflict by more than sampling noise.",
                    List.of(DRAWS, SEED)),
            new MethodSpec(
                    "exact",
                    Model.Kind.BAYESIAN,
                    "The exact posterior law of the answer, where one is proved.",
                    List.of(LEVEL)),
            new MethodSpec(
                    "delta",
                    Model.Kind.BAYESIAN,
                    "A first-order variance with a Beta fitted to it. Quick, but poor at small counts.",
                    List.of(LEVEL)),
            new MethodSpec(
                    "montecarlo",
                    Model.Kind.BAYESIAN,
                    "Draws the tables from their posterior and answers for each draw.",
                    List.of(DRAWS, LEVEL, SEED)));

    /** The method of that name; an unknown one is an error that offers the near miss. */
    public static MethodSpec named(String name) {
        for (MethodSpec spec : ALL) {
            if (spec.name.equals(name)) {
                return spec;
            }
        }
        throw new DnetException(Finding.error(
                "unknown-method",
                Words.name(name) + " is not a method",
                Words.offer(name, ALL.stream().map(MethodSpec::name).toList())));
    }

    /** The option of that name; an unknown one is an error that offers the near miss. */
    public OptionSpec option(String optionName) {
        return options.stream()
                .filter(option -> option.name().equals(optionName))
                .findFirst()
                .orElseThrow(() -> new DnetException(Finding.error(
                                "unknown-option",
                                name + " has no option " + Words.name(optionName),
                                Words.offer(
                                        optionName,
                                        options.stream().map(OptionSpec::name).toList()))
                        .at(new Place.Option(optionName))));
    }

    private static OptionSpec count(String name, int least, String summary) {
        return new OptionSpec(name, OptionSpec.Type.COUNT, List.of(), least, summary);
    }

    private static MethodSpec reconciling(String name, String summary, OptionSpec... own) {
        return new MethodSpec(
                name,
                Model.Kind.DEPENDENCY,
                summary,
                Stream.concat(Arrays.stream(own), Stream.of(DRAWS, LEVEL, SEED)).toList());
    }
}
