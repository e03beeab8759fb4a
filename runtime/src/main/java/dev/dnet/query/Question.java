package dev.dnet.query;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.model.Cases;
import dev.dnet.model.Variable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a query asks for. */
public sealed interface Question
        permits Expression,
                Question.Distribution,
                Question.Joint,
                Question.Marginals,
                Question.Mpe,
                Question.Compatibility,
                Question.Interactions,
                Question.Compare,
                Question.Sensitivity,
                Question.Coefficients,
                Question.Score {
    /** A table of p(targets, events | given, evidence) over the states of the targets, then of the given variables. */
    record Distribution(List<Variable> targets, List<Event> events, List<Variable> given, List<Evidence> evidence)
            implements Question {
        public Distribution {
            targets = List.copyOf(targets);
            events = List.copyOf(events);
            given = List.copyOf(given);
            evidence = List.copyOf(evidence);
            if (Stream.concat(targets.stream(), given.stream()).distinct().count() < targets.size() + given.size()) {
                throw new DnetException(Finding.error(
                        "duplicate-name", "a variable appears twice in this table", "Name each variable once."));
            }
        }

        /** The table's axes. */
        public List<Variable> variables() {
            return Stream.concat(targets.stream(), given.stream()).toList();
        }
    }

    /** The table over every variable. */
    record Joint() implements Question {}

    /** Each variable's distribution. */
    record Marginals(List<Evidence> evidence) implements Question {
        public Marginals {
            evidence = List.copyOf(evidence);
        }
    }

    /** The most probable explanation. */
    record Mpe(List<Evidence> evidence) implements Question {
        public Mpe {
            evidence = List.copyOf(evidence);
        }
    }

    /** Whether one joint has all the conditionals. */
    record Compatibility() implements Question {}

    /** Each conditional's canonical interactions. */
    record Interactions() implements Question {}

    /** The divergences of several methods' joints. */
    record Compare(List<Method> methods) implements Question {
        public Compare {
            methods = List.copyOf(methods);
        }
    }

    /** The table rows that bear most on a number. */
    record Sensitivity(Expression expression) implements Question {}

    /** The terms of a variable's fit. */
    record Coefficients(Variable variable) implements Question {}

    /** How well the model predicts held-out cases: whole, or one target given the rest. */
    record Score(Cases cases, @Nullable Variable target) implements Question {}
}
