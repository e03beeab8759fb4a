package dev.dnet.report.html;

import dev.dnet.answer.Answer;
import dev.dnet.answer.Result;
import dev.dnet.dsl.run.Runner;
import dev.dnet.estimate.Estimates;
import dev.dnet.model.Conditional;
import dev.dnet.model.Model;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import dev.dnet.run.Budget;
import dev.dnet.run.Options;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the picture of a network shows.
 *
 * @param conditionals with the parents that are in use, after any selection
 * @param marginals null if they were too slow to wait for
 * @param evidence the state of each variable that the marginals are conditioned on
 */
public record NetworkView(
        Model model,
        List<Conditional> conditionals,
        List<Result.Conflict> conflicts,
        @Nullable Answer marginals,
        Map<String, String> evidence) {

    /** For a model that is sound. */
    public static NetworkView of(
            Model model, @Nullable Answer marginals, Map<String, String> evidence, Options options) {
        List<Result.Conflict> conflicts = model.kind() == Model.Kind.DEPENDENCY
                        && Runner.ask(model, Query.of(new Question.Compatibility()), options)
                                        .result()
                                instanceof Result.Compatibility check
                ? check.conflicts()
                : List.of();
        return new NetworkView(model, Estimates.of(model, new Budget(options)).means(), conflicts, marginals, evidence);
    }
}
