package dev.dnet.dsl.run;

import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.program.Program;
import dev.dnet.finding.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A program, with all that is known about it so far.
 *
 * @param checked the diagnostics of its text and its model
 * @param sound whether the model passed its checks, so that queries can be answered
 * @param outcomes of the queries that have been answered, in order
 */
public record Run(Program program, long seed, List<Diagnostic> checked, boolean sound, List<Outcome> outcomes) {
    public Run with(List<Outcome> answered) {
        return new Run(program, seed, checked, sound, List.copyOf(answered));
    }

    /** Every diagnostic once, in the order of the text. */
    public List<Diagnostic> diagnostics() {
        return Stream.concat(checked.stream(), outcomes.stream().flatMap(outcome -> outcome.diagnostics().stream()))
                .distinct()
                .sorted(Comparator.comparingInt(this::position))
                .toList();
    }

    public boolean has(Severity severity) {
        return diagnostics().stream().anyMatch(diagnostic -> diagnostic.severity() == severity);
    }

    private int position(Diagnostic diagnostic) {
        return diagnostic.location().source().equals(program.source())
                ? diagnostic.location().span().start()
                : Integer.MAX_VALUE;
    }
}
