package dev.dnet.bayes;

import dev.dnet.estimate.Estimates;
import dev.dnet.model.Conditional;
import dev.dnet.model.Grid;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.query.Event;
import dev.dnet.query.Evidence;
import dev.dnet.query.Expression;
import dev.dnet.query.Intervention;
import dev.dnet.run.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Answers by visiting every assignment: the standard that the engine is held to. */
record Enumeration(List<Variable> variables, List<Conditional> conditionals) {
    static Enumeration of(Model model) {
        return new Enumeration(
                model.variables(), Estimates.of(model, Budget.defaults()).means());
    }

    /** The unnormalised probability of each assignment, with the evidence. */
    double[] joint(List<? extends Evidence> evidence) {
        double[] joint = new double[(int) Grid.count(variables)];
        for (int cell = 0; cell < joint.length; cell++) {
            int[] states = Grid.states(variables, cell);
            joint[cell] = 1;
            for (Conditional conditional : conditionals) {
                Variable child = conditional.child();
                if (evidence.stream()
                        .noneMatch(item ->
                                item instanceof Intervention && item.variable().equals(child))) {
                    double[] row = new double[child.size()];
                    conditional.distribution(
                            conditional.parents().stream()
                                    .mapToInt(p -> states[variables.indexOf(p)])
                                    .toArray(),
                            row);
                    joint[cell] *= row[states[variables.indexOf(child)]];
                }
            }
            for (Evidence item : evidence) {
                joint[cell] *= item.weights()[states[variables.indexOf(item.variable())]];
            }
        }
        return joint;
    }

    double mass(List<? extends Evidence> evidence) {
        return Arrays.stream(joint(evidence)).sum();
    }

    double probability(List<Event> events, List<? extends Evidence> evidence) {
        return mass(Stream.<Evidence>concat(events.stream(), evidence.stream()).toList()) / mass(evidence);
    }

    double value(Expression expression) {
        return expression.evaluate(term -> probability(term.events(), term.evidence()));
    }
}
