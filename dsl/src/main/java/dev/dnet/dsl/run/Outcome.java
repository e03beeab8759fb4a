package dev.dnet.dsl.run;

import dev.dnet.answer.Answer;
import dev.dnet.answer.Result;
import dev.dnet.dsl.program.Asked;
import dev.dnet.dsl.program.Diagnostic;
import java.util.List;

/**
 * What one query came to.
 *
 * @param diagnostics from answering it and from the {@code expect} statements on it
 * @param seconds its own wall time
 */
public record Outcome(Asked asked, Answer answer, List<Diagnostic> diagnostics, double seconds) {
    public boolean failed() {
        return answer.result() instanceof Result.Failure;
    }
}
