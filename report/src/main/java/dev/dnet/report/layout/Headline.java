package dev.dnet.report.layout;

import dev.dnet.answer.Answer;
import dev.dnet.answer.Discrepancy;
import dev.dnet.answer.Result;
import dev.dnet.finding.Words;
import dev.dnet.model.Grid;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An answer in a few words, to stand beside its query. */
public final class Headline {
    private static final int MOST_LISTED = 4;

    private Headline() {}

    public static String of(Answer answer) {
        Result result = answer.result();
        if (result instanceof Result.Value value) {
            Result.Spread spread = value.spread();
            return Figures.brief(value.quantity())
                    + (spread == null
                            ? ""
                            : " by " + answer.method() + "; " + Figures.of(spread.least()) + " to "
                                    + Figures.of(spread.greatest()) + " by others");
        } else if (result instanceof Result.Distribution table) {
            return table(table);
        } else if (result instanceof Result.Marginals marginals) {
            return Words.count(marginals.variables().size(), "distribution");
        } else if (result instanceof Result.Explanation mpe) {
            return "probability " + Figures.of(mpe.probability());
        } else if (result instanceof Result.Compatibility check) {
            return check.verdict().word()
                    + (check.pValue().isPresent()
                            ? ", p = " + Words.number(check.pValue().getAsDouble(), 2)
                            : "");
        } else if (result instanceof Result.Comparison comparison) {
            return comparison.rows().stream().map(Headline::compared).collect(Collectors.joining(", ", "G²: ", ""));
        } else if (result instanceof Result.Interactions interactions) {
            return Words.count(interactions.rows().size(), "term");
        } else if (result instanceof Result.Sensitivity sensitivity) {
            return sensitivity.rows().isEmpty()
                    ? "no row bears on it"
                    : "most on " + name(sensitivity.rows().get(0));
        } else if (result instanceof Result.Coefficients fit) {
            return Words.count(fit.rows().size(), "term") + " from " + Words.count(fit.cases(), "case");
        }
        return result instanceof Result.Score score ? Figures.of(score.value()) + " a case" : "no answer";
    }

    /** A table's row, or one of its cells, as a probability. */
    public static String name(Result.Influence row) {
        String given = row.given().entrySet().stream()
                .map(parent -> Words.name(parent.getKey()) + " = " + Words.name(parent.getValue()))
                .collect(Collectors.joining(", "));
        return "p(" + row.variable() + (row.state().isEmpty() ? "" : " = " + Words.name(row.state()))
                + (given.isEmpty() ? "" : " | " + given) + ")";
    }

    private static String table(Result.Distribution table) {
        Discrepancy discrepancy = table.discrepancy();
        if (discrepancy != null) {
            return "G² " + Figures.of(discrepancy.conditionals().g2());
        }
        return table.variables().size() > 1 || table.cells().size() > MOST_LISTED
                ? Words.count(table.cells().size(), "cell")
                : IntStream.range(0, table.cells().size())
                        .mapToObj(i -> Grid.labels(table.variables(), i).get(0) + " "
                                + Figures.of(table.cells().get(i).value()))
                        .collect(Collectors.joining(", "));
    }

    private static String compared(Result.Compared row) {
        Discrepancy discrepancy = row.discrepancy();
        return row.method() + " "
                + (discrepancy == null
                        ? "failed"
                        : Words.number(discrepancy.conditionals().g2()));
    }
}
