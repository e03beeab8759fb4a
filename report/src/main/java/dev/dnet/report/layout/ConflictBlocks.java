package dev.dnet.report.layout;

import dev.dnet.answer.Discrepancy;
import dev.dnet.answer.Divergences;
import dev.dnet.answer.Result;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.model.Variable;
import dev.dnet.report.layout.Section.Block;
import dev.dnet.report.layout.Section.Column;
import dev.dnet.report.layout.Section.Lead;
import dev.dnet.report.layout.Section.Note;
import dev.dnet.report.layout.Section.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words how far a dependency network's conditionals are from one another, and from a joint. */
final class ConflictBlocks {
    private ConflictBlocks() {}

    static List<Block> of(Result.Compatibility check) {
        String meaning = switch (check.verdict()) {
            case COMPATIBLE ->
                (check.unique() ? "exactly one joint distribution has" : "several joint distributions have")
                        + " these conditionals";
            case ROUNDING -> "the conditionals disagree by no more than rounding explains";
            case WEAK ->
                (check.unique() ? "one joint distribution has" : "several joint distributions have")
                        + " these conditionals, but only on some of the cells that they allow";
            case INCOMPATIBLE -> "no joint distribution has all these conditionals";
        };
        List<Block> blocks = new ArrayList<>(List.of(new Lead(check.verdict().word() + ": " + meaning + ".")));
        List<Result.Conflict> shown =
                check.conflicts().stream().limit(Sections.MOST_ROWS).toList();
        if (!shown.isEmpty()) {
            Table grid = new Table(
                    Column.labels(
                            "conditionals of",
                            shown.stream()
                                    .map(conflict -> names(conflict.variables()))
                                    .toList()),
                    Column.numbers(
                            "gap",
                            shown.stream().mapToDouble(Result.Conflict::gap).toArray()));
            blocks.addAll(Sections.withRest(List.of(grid), check.conflicts().size(), shown.size()));
            blocks.add(new Note("A gap is the largest disagreement about a log odds ratio."));
        }
        check.pValue()
                .ifPresent(p -> blocks.add(new Lead(
                        "p = " + Words.number(p, 2) + " for a conflict this large from sampling noise alone.")));
        return blocks;
    }

    static List<Block> of(Result.Interactions interactions) {
        List<Result.Interaction> rows =
                interactions.rows().stream().limit(Sections.MOST_ROWS).toList();
        List<Column> columns = new ArrayList<>();
        columns.add(Column.labels(
                "term", rows.stream().map(row -> names(row.variables())).toList()));
        columns.add(Column.labels(
                "states",
                rows.stream().map(row -> String.join(", ", row.states())).toList()));
        List<Variable> variables = rows.stream()
                .flatMap(row -> row.variables().stream())
                .distinct()
                .toList();
        if (variables.size() <= 6) {
            for (Variable variable : variables) {
                columns.add(Column.numbers(
                        "in p(" + variable.name() + " | ...)",
                        rows.stream()
                                .mapToDouble(row -> value(row, row.variables().indexOf(variable)))
                                .toArray()));
            }
        } else {
            int order = rows.stream().mapToInt(row -> row.values().size()).max().orElse(0);
            for (int i = 0; i < order; i++) {
                int position = i;
                columns.add(Column.numbers(
                        "by variable " + (position + 1),
                        rows.stream().mapToDouble(row -> value(row, position)).toArray()));
            }
        }
        List<Block> blocks = Sections.withRest(
                List.of(new Table(columns)), interactions.rows().size(), rows.size());
        blocks.add(new Note("Each term contrasts the named states with the next, on the log scale."
                + " Compatible conditionals agree along every row."));
        return blocks;
    }

    private static double value(Result.Interaction row, int position) {
        return position < 0 || position >= row.values().size()
                ? Double.NaN
                : row.values().get(position);
    }

    static List<Block> of(Result.Comparison comparison) {
        List<Result.Compared> rows = comparison.rows();
        List<Column> columns = new ArrayList<>();
        columns.add(Column.labels(
                "method", rows.stream().map(Result.Compared::method).toList()));
        addColumn(columns, "G²", rows, fit -> fit.conditionals().g2());
        addColumn(columns, "N²", rows, fit -> fit.conditionals().n2());
        addColumn(columns, "F²", rows, fit -> fit.conditionals().f2());
        addColumn(columns, "observed G²", rows, fit -> field(fit.observed(), Divergences::g2));
        addColumn(columns, "observed N²", rows, fit -> field(fit.observed(), Divergences::n2));
        addColumn(columns, "observed F²", rows, fit -> field(fit.observed(), Divergences::f2));
        addColumn(columns, "ε", rows, fit -> fit.epsilon().orElse(Double.NaN));
        List<Block> blocks = new ArrayList<>(List.of(new Table(columns)));
        for (Result.Compared row : rows) {
            Finding error = row.error();
            if (error != null) {
                blocks.add(new Note("No answer by " + row.method() + ": " + error.message() + ". " + error.remedy()));
            }
        }
        return blocks;
    }

    static Table divergences(Discrepancy discrepancy) {
        List<Divergences> rows = Stream.of(discrepancy.conditionals(), discrepancy.observed())
                .filter(Objects::nonNull)
                .toList();
        List<Column> columns = new ArrayList<>(List.of(
                Column.labels(
                        "divergence from",
                        List.of("the conditionals", "the data").subList(0, rows.size())),
                Column.numbers("G²", rows.stream().mapToDouble(Divergences::g2).toArray()),
                Column.numbers("N²", rows.stream().mapToDouble(Divergences::n2).toArray()),
                Column.numbers("F²", rows.stream().mapToDouble(Divergences::f2).toArray())));
        discrepancy
                .epsilon()
                .ifPresent(epsilon -> columns.add(Column.numbers(
                        "ε", Arrays.copyOf(new double[] {epsilon, Double.NaN}, rows.size()))));
        return new Table(columns);
    }

    private static void addColumn(
            List<Column> columns, String heading, List<Result.Compared> rows, ToDoubleFunction<Discrepancy> field) {
        double[] values = rows.stream()
                .mapToDouble(row -> field(row.discrepancy(), field))
                .toArray();
        if (!Arrays.stream(values).allMatch(Double::isNaN)) {
            columns.add(Column.numbers(heading, values));
        }
    }

    private static <T> double field(@Nullable T owner, ToDoubleFunction<T> field) {
        return owner == null ? Double.NaN : field.applyAsDouble(owner);
    }

    private static String names(List<Variable> variables) {
        return variables.stream().map(Variable::name).collect(Collectors.joining(", "));
    }
}
