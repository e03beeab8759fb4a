package dev.dnet.dsl.repair;

import dev.dnet.Dnet;
import dev.dnet.answer.Result;
import dev.dnet.answer.Verdict;
import dev.dnet.dependency.repair.Repair;
import dev.dnet.dsl.compile.Compiler;
import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.syntax.Edit;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.query.Method;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import dev.dnet.run.Budget;
import dev.dnet.run.Options;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The edits that make a model's conditionals compatible, for {@code dnet repair} and the quick fix alike.
 *
 * @param edits none if they already are
 */
public record TextRepair(Repair repair, List<Edit> edits) {
    /** Significant digits to try. The fewest are used with which the new text checks as it should. */
    private static final List<Integer> DIGITS = List.of(6, 9, 12, 17);

    /** Repairs a program whose model is sound. A {@link DnetException} says why if it cannot. */
    public static TextRepair of(Program program, @Nullable Method method, @Nullable Variable keep, Options options) {
        Repair repair = Repair.of(Objects.requireNonNull(program.model()), method, keep, new Budget(options));
        if (repair.changes().isEmpty()) {
            return new TextRepair(repair, List.of());
        }
        Compiler compiler = Compiler.create();
        for (int digits : DIGITS) {
            List<Edit> edits = repair.changes().stream()
                    .flatMap(change -> new NewTable(program, change, digits).edits().stream())
                    .toList();
            Model repaired = compiler.compile(program.source().with(Edit.apply(program.source(), edits)))
                    .model();
            if (repaired != null && isCompatible(repaired, options)) {
                return new TextRepair(repair, edits);
            }
        }
        throw new DnetException(Finding.error(
                "no-repair",
                "the repaired tables do not stay compatible once written as decimals",
                "Try another method."));
    }

    private static boolean isCompatible(Model model, Options options) {
        return Dnet.answer(model, Query.of(new Question.Compatibility()), options)
                                .result()
                        instanceof Result.Compatibility check
                && (check.verdict() == Verdict.COMPATIBLE || check.verdict() == Verdict.ROUNDING);
    }
}
