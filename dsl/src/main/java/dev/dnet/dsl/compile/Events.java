package dev.dnet.dsl.compile;

import dev.dnet.dsl.ast.EventTerm;
import dev.dnet.dsl.ast.InterventionTerm;
import dev.dnet.dsl.ast.LikelihoodTerm;
import dev.dnet.dsl.ast.ProbabilityTerm;
import dev.dnet.dsl.ast.Setting;
import dev.dnet.dsl.ast.StateTerm;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.model.Variable;
import dev.dnet.query.Event;
import dev.dnet.query.Evidence;
import dev.dnet.query.Intervention;
import dev.dnet.query.Likelihood;
import dev.dnet.query.Probability;
import dev.dnet.query.Question;
import java.util.ArrayList;
import java.util.List;

/** Compiles what stands between the brackets of {@code p(...)}. */
final class Events {
    private final Scope scope;
    private final Sheet sheet;

    Events(Scope scope) {
        this.scope = scope;
        this.sheet = scope.sheet();
    }

    /** A number; or a table, if any variable is bare. */
    Question question(ProbabilityTerm term) {
        List<Variable> targets = bare(term.getEvents());
        List<Variable> given = bare(term.getEvidence());
        List<Event> events = events(stated(term.getEvents()));
        List<Evidence> evidence = evidence(stated(term.getEvidence()));
        return targets.isEmpty() && given.isEmpty()
                ? new Probability(events, evidence)
                : sheet.blaming(Span.of(term), () -> new Question.Distribution(targets, events, given, evidence));
    }

    Probability number(ProbabilityTerm term) {
        return new Probability(events(term.getEvents()), evidence(term.getEvidence()));
    }

    List<Evidence> evidence(List<EventTerm> terms) {
        List<Evidence> evidence = new ArrayList<>();
        for (EventTerm term : terms) {
            if (term instanceof InterventionTerm intervention) {
                intervention.getSettings().forEach(setting -> evidence.add(intervention(setting)));
            } else if (term instanceof LikelihoodTerm likelihood) {
                Variable variable = scope.variable(likelihood.getVariable());
                double[] weights = likelihood.getWeights().stream()
                        .mapToDouble(weight -> Arithmetic.value(scope, weight))
                        .toArray();
                evidence.add(sheet.blaming(Span.of(term), () -> new Likelihood(variable, weights)));
            } else {
                evidence.add(event((StateTerm) term));
            }
        }
        return evidence;
    }

    private Intervention intervention(Setting setting) {
        Variable variable = scope.variable(setting.getVariable());
        return new Intervention(variable, scope.state(variable, setting.getState()));
    }

    private List<Event> events(List<EventTerm> terms) {
        List<Event> events = new ArrayList<>();
        for (EventTerm term : terms) {
            if (!(term instanceof StateTerm state)) {
                throw sheet.slip(
                        term,
                        "misplaced",
                        (term instanceof LikelihoodTerm ? "a likelihood" : "do(...)")
                                + " is evidence, and has no probability",
                        "Move it after the '|'.");
            }
            events.add(event(state));
        }
        return events;
    }

    private Event event(StateTerm term) {
        Variable variable = scope.variable(term.getVariable());
        if (term.getOperator() == null) {
            throw sheet.slip(
                    term,
                    "misplaced",
                    variable + " needs a state here",
                    "Write " + variable.is(0)
                            + ". A bare variable makes a table, so only a query of one p(...) may have it.");
        }
        List<Integer> states = term.getStates().stream()
                .map(label -> scope.state(variable, label))
                .toList();
        return term.getOperator().equals("!=")
                ? Event.isNot(variable, variable.states().get(states.get(0)))
                : new Event(variable, states);
    }

    private List<Variable> bare(List<EventTerm> terms) {
        return terms.stream()
                .filter(Events::isBare)
                .map(term -> scope.variable(((StateTerm) term).getVariable()))
                .toList();
    }

    private static List<EventTerm> stated(List<EventTerm> terms) {
        return terms.stream().filter(term -> !isBare(term)).toList();
    }

    private static boolean isBare(EventTerm term) {
        return term instanceof StateTerm state && state.getOperator() == null;
    }
}
