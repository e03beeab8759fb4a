package dev.dnet.report.layout;

import dev.dnet.answer.Discrepancy;
import dev.dnet.answer.Quantity;
import dev.dnet.answer.Result;
import dev.dnet.dsl.run.Outcome;
import dev.dnet.model.Grid;
import dev.dnet.model.Variable;
import dev.dnet.report.layout.Section.Block;
import dev.dnet.report.layout.Section.Column;
import dev.dnet.report.layout.Section.Lead;
import dev.dnet.report.layout.Section.Note;
import dev.dnet.report.layout.Section.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Tabulates answers that have a number for each state, or each combination of states. */
final class TableBlocks {
    private static final int WIDEST_CROSS_TAB = 8;

    private TableBlocks() {}

    static List<Block> of(Result.Distribution table) {
        List<Quantity> shown = shown(table);
        List<Variable> variables = table.variables();
        int across = variables.size() - table.given() - 1;
        boolean crossed = variables.size() > 1
                && across >= 0
                && variables.get(across).size() <= WIDEST_CROSS_TAB
                && shown.size() == table.cells().size()
                && shown.stream().allMatch(cell -> cell.uncertainty() == null && cell.sampling() == null);
        List<Column> columns;
        if (crossed) {
            columns = crossTab(table, across);
        } else {
            columns = labels(table.variables(), shown.size());
            columns.addAll(NumberBlocks.columns("probability", shown));
        }
        List<Block> blocks =
                Sections.withRest(List.of(new Table(columns)), table.cells().size(), shown.size());
        if (shown.stream().anyMatch(cell -> !cell.isDefined())) {
            blocks.add(new Note("A cell is blank where its condition has probability zero."));
        }
        Discrepancy discrepancy = table.discrepancy();
        if (discrepancy != null) {
            blocks.add(ConflictBlocks.divergences(discrepancy));
        }
        return blocks;
    }

    static List<Block> sideBySide(List<Outcome> outcomes) {
        Result.Distribution first = outcomes.get(0).answer().as(Result.Distribution.class);
        List<Column> columns = labels(first.variables(), shown(first).size());
        List<Result.Compared> compared = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            Result.Distribution table = outcome.answer().as(Result.Distribution.class);
            columns.addAll(NumberBlocks.columns(Sections.label(outcome), shown(table)));
            if (table.discrepancy() != null) {
                compared.add(new Result.Compared(Sections.label(outcome), table.discrepancy(), null));
            }
        }
        List<Block> blocks = Sections.withRest(
                List.of(new Table(columns)), first.cells().size(), shown(first).size());
        if (!compared.isEmpty()) {
            blocks.addAll(ConflictBlocks.of(new Result.Comparison(compared)));
        }
        return blocks;
    }

    static List<Block> of(Result.Marginals marginals) {
        List<String> names = new ArrayList<>();
        List<String> states = new ArrayList<>();
        for (Variable variable : marginals.variables()) {
            for (int state = 0; state < variable.size(); state++) {
                names.add(state == 0 ? variable.name() : "");
                states.add(variable.states().get(state));
            }
        }
        double[] probabilities = marginals.probabilities().stream()
                .flatMapToDouble(Arrays::stream)
                .toArray();
        Table grid = new Table(
                Column.labels("variable", names),
                Column.labels("state", states),
                Column.numbers("probability", probabilities));
        Quantity.Sampling sampling = marginals.sampling();
        return sampling == null ? List.of(grid) : List.of(grid, NumberBlocks.sampled(sampling));
    }

    static List<Block> of(Result.Explanation explanation) {
        return List.of(
                new Lead("The most probable explanation has probability " + Figures.of(explanation.probability())
                        + ", given the evidence."),
                new Table(
                        Column.labels(
                                "variable",
                                explanation.variables().stream()
                                        .map(Variable::name)
                                        .toList()),
                        Column.labels("state", explanation.states())));
    }

    private static List<Quantity> shown(Result.Distribution table) {
        return table.cells().subList(0, Math.min(table.cells().size(), Sections.MOST_ROWS));
    }

    /** One variable's states run across, so that a row of a conditional table is one distribution. */
    private static List<Column> crossTab(Result.Distribution table, int across) {
        List<Variable> variables = table.variables();
        Variable variable = variables.get(across);
        List<Variable> down = new ArrayList<>(variables.subList(across + 1, variables.size()));
        down.addAll(variables.subList(0, across));
        int[] strides = Grid.strides(Grid.sizes(variables));
        int[] rowStarts = Grid.offsets(
                Grid.sizes(down),
                down.stream().mapToInt(axis -> strides[variables.indexOf(axis)]).toArray());
        List<String> figures = Figures.column(
                table.cells().stream().mapToDouble(Quantity::value).toArray());
        List<Column> columns = labels(down, rowStarts.length);
        for (int state = 0; state < variable.size(); state++) {
            int shift = state * strides[across];
            columns.add(new Column(
                    (state == 0 ? variable.name() + " = " : "")
                            + variable.states().get(state),
                    true,
                    Arrays.stream(rowStarts)
                            .mapToObj(start -> figures.get(start + shift))
                            .toList()));
        }
        return columns;
    }

    private static List<Column> labels(List<Variable> variables, int rows) {
        List<List<String>> labels = IntStream.range(0, rows)
                .mapToObj(row -> Grid.labels(variables, row))
                .toList();
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < variables.size(); i++) {
            int axis = i;
            columns.add(Column.labels(
                    variables.get(axis).name(),
                    labels.stream().map(row -> row.get(axis)).toList()));
        }
        return columns;
    }
}
