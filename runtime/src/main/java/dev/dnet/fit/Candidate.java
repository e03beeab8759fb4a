package dev.dnet.fit;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.model.Conditional;
import dev.dnet.model.Regression;
import dev.dnet.run.Budget;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.jspecify.annotations.Nullable;

/**
 * A regression fitted on some of its parents.
 *
 * @param aliased the design's columns that are left out
 * @param separator empty for plain maximum likelihood; else the parent that made the penalty needed, or -1 for none in particular
 */
record Candidate(Likelihood likelihood, BitSet parents, BitSet aliased, OptionalInt separator, Newton.Peak peak) {
    /** Fits by maximum likelihood if there is a maximum, and otherwise with the weak penalty. */
    static Candidate fit(Likelihood likelihood, BitSet parents, double[] start, double tolerance, Budget budget) {
        Design design = likelihood.design();
        BitSet aliased = design.aliased(parents);
        Candidate plain = new Candidate(
                likelihood, parents, aliased, OptionalInt.empty(), new Newton.Peak(start, 0, new double[0][], -1));
        boolean hopeless = Arrays.stream(design.outcomeCounts).anyMatch(count -> count == 0)
                || plain.free().length > design.cases();
        OptionalInt separator = hopeless ? OptionalInt.of(-1) : likelihood.plainSeparation(parents);
        if (separator.isEmpty()) {
            Candidate fitted = plain.climbed(design.weights, null, tolerance, budget);
            if (fitted.peak.runaway() < 0) {
                return fitted;
            }
            separator = OptionalInt.of(fitted.greatestEffect());
        }
        Candidate penalised = new Candidate(likelihood, parents, aliased, separator, plain.peak)
                .climbed(design.weights, null, tolerance, budget);
        if (penalised.peak.runaway() >= 0) {
            throw penalised.failure();
        }
        return penalised;
    }

    /** The parameters that are estimated. */
    int[] free() {
        BitSet used = likelihood.design().columnsOf(parents);
        used.andNot(aliased);
        BitSet unused = likelihood.unused();
        return IntStream.range(0, likelihood.parameters())
                .filter(p -> used.get(likelihood.column(p)) && !unused.get(p))
                .toArray();
    }

    /** The parent that has a parameter, or -1. */
    int parentOf(int parameter) {
        int column = likelihood.column(parameter);
        return parents.stream()
                .filter(i -> Arrays.stream(likelihood.design().columns[i]).anyMatch(own -> own == column))
                .findFirst()
                .orElse(-1);
    }

    Candidate without(int parent, Budget budget) {
        BitSet rest = (BitSet) parents.clone();
        rest.clear(parent);
        // Columns that this parent determined can now be estimated.
        return new Candidate(
                        likelihood,
                        rest,
                        aliased.isEmpty() ? aliased : likelihood.design().aliased(rest),
                        separator,
                        peak)
                .climbed(likelihood.design().weights, peak.information(), Newton.ROUGH, budget);
    }

    Candidate climbed(double[] weights, double @Nullable [][] nearby, double tolerance, Budget budget) {
        return new Candidate(
                likelihood,
                parents,
                aliased,
                separator,
                newton(weights, budget).climb(peak.estimates(), nearby, tolerance));
    }

    Candidate sharpened(Budget budget) {
        return new Candidate(
                likelihood,
                parents,
                aliased,
                separator,
                newton(likelihood.design().weights, budget).sharpen(peak));
    }

    Conditional conditional() {
        return likelihood.conditional(peak.estimates(), parents, () -> 0);
    }

    /** With the effects of states that never occur drawn from the weak prior, since the data say nothing of them. */
    Conditional drawnConditional(double[] parameters, UniformRandomProvider random) {
        ZigguratSampler normal = ZigguratSampler.NormalizedGaussian.of(random);
        return likelihood.conditional(parameters, parents, () -> Newton.EFFECT_SD * normal.sample());
    }

    /** The covariance of the free parameters, of which there must be some. */
    RealMatrix covariance() {
        return factor().getSolver().getInverse();
    }

    /** Draws conditionals from the parameters' normal approximation. */
    Function<UniformRandomProvider, Conditional> sampler() {
        int[] free = free();
        if (free.length == 0) {
            return random -> conditional();
        }
        RealMatrix root = factor().getLT();
        return random -> {
            RealVector noise = new ArrayRealVector(
                    ZigguratSampler.NormalizedGaussian.of(random)
                            .samples(free.length)
                            .toArray(),
                    false);
            MatrixUtils.solveUpperTriangularSystem(root, noise);
            double[] drawn = peak.estimates().clone();
            for (int i = 0; i < free.length; i++) {
                drawn[free[i]] += noise.getEntry(i);
            }
            return drawnConditional(drawn, random);
        };
    }

    private CholeskyDecomposition factor() {
        return newton(likelihood.design().weights, Budget.defaults())
                .factor(peak.information())
                .orElseThrow(this::failure);
    }

    Newton newton(double[] weights, Budget budget) {
        return new Newton(likelihood, weights, free(), separator.isPresent(), budget);
    }

    private int greatestEffect() {
        return Arrays.stream(free())
                .filter(p -> likelihood.column(p) > 0)
                .boxed()
                .max(Comparator.comparingDouble(p -> Math.abs(peak.estimates()[p])))
                .map(this::parentOf)
                .orElse(-1);
    }

    private DnetException failure() {
        Regression regression = likelihood.design().regression;
        return new DnetException(
                DnetException.Reason.UNRELIABLE,
                Finding.error(
                                "no-convergence",
                                "the fit of " + regression.label() + " did not converge",
                                "Give it fewer parents, or merge rare states.")
                        .at(new Place.Head(regression.child().name())));
    }
}
