package dev.dnet.dependency;

import dev.dnet.answer.Answer;
import dev.dnet.answer.Discrepancy;
import dev.dnet.answer.Divergences;
import dev.dnet.answer.Result;
import dev.dnet.dependency.joint.DenseJoint;
import dev.dnet.dependency.network.Divergence;
import dev.dnet.dependency.network.FullConditionals;
import dev.dnet.dependency.network.Network;
import dev.dnet.dependency.network.Space;
import dev.dnet.dependency.network.Vectors;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.model.Counts;
import dev.dnet.model.Model;
import dev.dnet.query.Method;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How far a method's joint is from the conditionals and from the data. */
final class Discrepancies {
    private Discrepancies() {}

    static Discrepancy of(DenseJoint joint, String method, Collection<String> notes, Budget budget) {
        FullConditionals given = joint.given();
        double[] cells = joint.cells();
        Network network = given.network();
        if (method.equals("lp") && network.mostStates() > 2) {
            notes.add(
                    "With more than two states, other joints may have the same least epsilon; lp gives one amid them.");
        }
        if (Vectors.min(cells) == 0
                && IntStream.range(0, network.size()).anyMatch(j -> hasEmptyLine(given.space(), j, cells))) {
            notes.add("Contexts to which the joint gives no probability are left out of the divergences.");
        }
        if (joint.options().containsKey("samples") && Vectors.min(cells) == 0) {
            notes.add("The chains never met some cells, which can make G2 infinite. Without samples, pgs is exact.");
        }
        OptionalDouble epsilon = method.equals("lp") ? OptionalDouble.of(given.epsilon(cells)) : OptionalDouble.empty();
        Divergences observed = joint.classes().count() > 1 ? null : observed(network.model(), cells, notes, budget);
        return new Discrepancy(Divergence.ofJoint(given, cells), observed, epsilon, Divergence.terms(given, cells));
    }

    static Answer compare(Network network, List<Method> methods, Budget budget) {
        Set<String> notes = new LinkedHashSet<>();
        List<Result.Compared> rows = new ArrayList<>();
        DnetException failure = null;
        for (Method method : methods) {
            try {
                rows.add(new Result.Compared(
                        method.toString(),
                        of(Reconciliation.by(method).joint(network, budget).dense(), method.name(), notes, budget),
                        null));
            } catch (DnetException fault) {
                failure = fault;
                rows.add(new Result.Compared(method.toString(), null, fault.finding()));
            }
        }
        if (failure != null && rows.stream().allMatch(row -> row.error() != null)) {
            throw failure;
        }
        List<Finding> findings = rows.stream()
                .map(Result.Compared::error)
                .filter(Objects::nonNull)
                .toList();
        return new Answer("compare", Map.of(), new Result.Comparison(rows), List.copyOf(notes), findings);
    }

    private static boolean hasEmptyLine(Space space, int axis, double[] cells) {
        double[] sums = new double[space.starts(axis).length];
        space.lineSums(axis, cells, sums);
        return Vectors.min(sums) == 0;
    }

    private static @Nullable Divergences observed(
            Model model, double[] joint, Collection<String> notes, Budget budget) {
        if (!model.data().columns().containsAll(model.variables())) {
            return null;
        }
        Counts counts = model.data().counts(List.of(model.variables()), budget).get(0);
        if (counts.total() == 0) {
            return null;
        }
        if (counts.incomplete() > 0) {
            notes.add("The observed joint is that of the " + Words.count(counts.total(), "complete case") + ".");
        }
        return Divergence.between(Vectors.normalise(counts.cells().clone()), joint);
    }
}
