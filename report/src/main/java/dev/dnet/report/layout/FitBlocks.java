package dev.dnet.report.layout;

import dev.dnet.answer.Result;
import dev.dnet.answer.Result.CalibrationBin;
import dev.dnet.answer.Result.Coefficient;
import dev.dnet.answer.Result.Influence;
import dev.dnet.finding.Words;
import dev.dnet.model.Variable;
import dev.dnet.report.layout.Section.Block;
import dev.dnet.report.layout.Section.Column;
import dev.dnet.report.layout.Section.Lead;
import dev.dnet.report.layout.Section.Note;
import dev.dnet.report.layout.Section.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Words what a model learned from its data, what its answers rest on, and how well it predicts. */
final class FitBlocks {
    private static final int MOST_INFLUENCES = 15;

    private FitBlocks() {}

    static List<Block> of(Result.Sensitivity sensitivity) {
        List<Influence> rows =
                sensitivity.rows().stream().limit(MOST_INFLUENCES).toList();
        List<Column> columns = new ArrayList<>();
        columns.add(Column.labels(
                sensitivity.byVariance() ? "row" : "cell",
                rows.stream().map(Headline::name).toList()));
        columns.add(numbers(sensitivity.byVariance() ? "share of variance" : "derivative", rows, Influence::amount));
        if (rows.stream().anyMatch(row -> row.cases().isPresent())) {
            columns.add(counts(rows.stream().map(Influence::cases).toList()));
        }
        String reading = sensitivity.byVariance()
                ? "More data on the first rows would narrow its interval most."
                : "A change in the first cells would move it most.";
        return Sections.withRest(
                List.of(
                        new Lead("The answer is " + Figures.of(sensitivity.value()) + ". " + reading),
                        new Table(columns)),
                sensitivity.rows().size(),
                rows.size());
    }

    static List<Block> of(Result.Coefficients fit) {
        List<Coefficient> rows = fit.rows();
        Table grid = new Table(
                Column.labels("term", rows.stream().map(Coefficient::term).toList()),
                numbers("estimate", rows, Coefficient::estimate),
                numbers("std. error", rows, Coefficient::standardError),
                numbers("odds ratio", rows, Coefficient::oddsRatio),
                Column.labels(
                        "contrast", rows.stream().map(Coefficient::contrast).toList()));
        String dropped = fit.dropped().isEmpty()
                ? ""
                : " Selection dropped "
                        + fit.dropped().stream().map(Variable::toString).collect(Collectors.joining(", ")) + ".";
        return List.of(grid, new Note("Fitted to " + Words.count(fit.cases(), "case") + "." + dropped));
    }

    static List<Block> of(Result.Score score) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Lead("Mean log-" + (score.pseudo() ? "pseudo-" : "") + "likelihood " + Figures.of(score.value())
                + " a case, over " + Words.count(score.cases(), "case") + "; independence scores "
                + Figures.of(score.independence()) + "."));
        score.brier().ifPresent(brier -> blocks.add(new Lead("Brier score " + Figures.of(brier) + ".")));
        List<CalibrationBin> bins = score.calibration();
        if (!bins.isEmpty()) {
            blocks.add(new Table(
                    numbers("predicted", bins, CalibrationBin::predicted),
                    numbers("observed", bins, CalibrationBin::observed),
                    counts(bins.stream()
                            .map(bin -> OptionalDouble.of(bin.cases()))
                            .toList())));
        }
        return blocks;
    }

    private static <T> Column numbers(String heading, List<T> rows, ToDoubleFunction<T> field) {
        return Column.numbers(heading, rows.stream().mapToDouble(field).toArray());
    }

    private static Column counts(List<OptionalDouble> cases) {
        return new Column(
                "cases",
                true,
                cases.stream()
                        .map(count -> count.isPresent() ? Words.count(count.getAsDouble()) : "")
                        .toList());
    }
}
