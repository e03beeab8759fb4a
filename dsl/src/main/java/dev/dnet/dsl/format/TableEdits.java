package dev.dnet.dsl.format;

import dev.dnet.dsl.format.TableLayout.Line;
import dev.dnet.dsl.program.Fix;
import dev.dnet.dsl.program.WrittenTable;
import dev.dnet.dsl.syntax.Edit;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.dsl.syntax.TableText;
import dev.dnet.dsl.syntax.Tokens;
import dev.dnet.finding.Words;
import dev.dnet.model.Grid;
import dev.dnet.model.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Quick fixes for tables. None loses a comment: one that would have to is not offered. */
public final class TableEdits {
    /** The most rows that a fix writes. */
    public static final int MOST_ROWS = 4096;

    /** Stands for a number that the author has yet to give. It is no number, so it cannot be run by mistake. */
    public static final String BLANK = "TODO";

    private TableEdits() {}

    /** The header row of a labelled table. */
    public static Line headerLine(Variable child, List<Variable> parents) {
        return new Line(
                parents.stream().map(parent -> Spelling.name(parent.name())).toList(),
                child.states().stream().map(Spelling::state).toList());
    }

    /** The labels of one combination of the parents. */
    public static List<String> labels(List<Variable> parents, int row) {
        return Grid.labels(parents, row).stream().map(Spelling::state).toList();
    }

    public static String header(Variable child, List<Variable> parents) {
        return TableLayout.align(List.of(headerLine(child, parents))).get(0).strip();
    }

    /** Whether every row has this many cells. */
    public static boolean isRectangle(TableText table, int width) {
        return IntStream.range(0, table.rowCount())
                .allMatch(row -> table.row(row).cells().size() == width);
    }

    public static Fix addHeader(TableText table, Variable child, List<Variable> parents) {
        Tokens tokens = table.tokens();
        String space = tokens.startsLine(table.open() + 1) ? "\n" + TableLayout.INDENT : " ";
        return new Fix(
                "Add the table's header", Edit.insert(tokens.start(table.open() + 1), header(child, parents) + space));
    }

    /** Swaps the rows and columns of a positional table. */
    public static Optional<Fix> transposeShape(TableText table) {
        List<Line> lines = transposed(TableLayout.lines(table)).stream()
                .map(cells -> new Line(List.of(), cells))
                .toList();
        return rewrite("Transpose the table", table, lines);
    }

    /** Swaps the rows and columns of a table whose rows are labelled with the child's states. */
    public static Optional<Fix> transposeLabelled(TableText table, Variable parent) {
        List<Line> old = TableLayout.lines(table);
        if (!isRectangle(table, parent.size())
                || old.stream().anyMatch(line -> line.labels().size() != 1)) {
            return Optional.empty();
        }
        List<Line> lines = new ArrayList<>();
        lines.add(new Line(
                List.of(Spelling.name(parent.name())),
                old.stream().skip(1).map(line -> line.labels().get(0)).toList()));
        transposed(old).forEach(column -> lines.add(new Line(column.subList(0, 1), column.subList(1, column.size()))));
        return rewrite("Transpose the table", table, lines);
    }

    /** For a square table whose columns sum to 1, swaps the numbers and leaves any labels. */
    public static Optional<Fix> transposeNumbers(WrittenTable table) {
        int size = table.child().size();
        if (table.textRows().length != size || !table.isSpeltOut() || size > MOST_ROWS / size) {
            return Optional.empty();
        }
        List<Edit> edits = new ArrayList<>();
        for (int state = 0; state < size; state++) {
            double sum = 0;
            for (int row = 0; row < size; row++) {
                sum += table.cells()[row * size + state];
                edits.add(new Edit(
                        table.cell(row, state), table.text().tokens().source().text(table.cell(state, row))));
            }
            if (Math.abs(sum - 1) > 0.01) {
                return Optional.empty();
            }
        }
        return Optional.of(new Fix("Transpose the table", edits));
    }

    /** Divides a row by its sum: as fractions where its cells are whole numbers, and otherwise as decimals. */
    public static Optional<Fix> normalise(WrittenTable table, int row) {
        int width = table.child().size();
        double[] cells = Arrays.copyOfRange(table.cells(), row * width, (row + 1) * width);
        double sum = Arrays.stream(cells).sum();
        if (!(sum > 0) || Double.isInfinite(sum)) {
            return Optional.empty();
        }
        boolean whole = sum < 1e9 && Arrays.stream(cells).allMatch(cell -> cell == Math.rint(cell));
        List<Edit> edits = IntStream.range(0, width)
                .mapToObj(state -> new Edit(
                        table.cell(row, state),
                        whole && cells[state] > 0
                                ? (long) cells[state] + "/" + (long) sum
                                : Words.number(cells[state] / sum, 6)))
                .toList();
        return Optional.of(new Fix("Normalise the row", edits));
    }

    /** Gives a positional table a header and labels. */
    public static Optional<Fix> label(WrittenTable table) {
        if (table.labelled() || table.parents().isEmpty() || table.textRows().length > MOST_ROWS) {
            return Optional.empty();
        }
        List<Line> lines = new ArrayList<>(List.of(headerLine(table.child(), table.parents())));
        List<Edit> insertions = new ArrayList<>(
                addHeader(table.text(), table.child(), table.parents()).edits());
        for (int row = 0; row < table.textRows().length; row++) {
            List<String> labels = labels(table.parents(), row);
            lines.add(new Line(labels, TableLayout.line(table.text(), row).cells()));
            insertions.add(Edit.insert(table.row(row).start(), String.join(", ", labels) + " | "));
        }
        String title = "Label the table's rows and columns";
        return rewrite(title, table.text(), lines).or(() -> Optional.of(new Fix(title, insertions)));
    }

    public static Optional<Fix> addPositionalRows(TableText table, Variable child, List<Variable> parents) {
        int missing = (int) Grid.count(parents) - table.rowCount();
        return missing < 0 || !isRectangle(table, child.size())
                ? Optional.empty()
                : addRows(table, Collections.nCopies(missing, new Line(List.of(), blanks(child))));
    }

    /** Here {@code order} has the position of each label column's parent. */
    public static Optional<Fix> addLabelledRows(
            TableText table, Variable child, List<Variable> parents, int[] order, int[] missing) {
        if (missing.length > MOST_ROWS) {
            return Optional.empty();
        }
        return addRows(
                table,
                Arrays.stream(missing)
                        .mapToObj(row -> labels(parents, row))
                        .map(labels -> new Line(
                                Arrays.stream(order).mapToObj(labels::get).toList(), blanks(child)))
                        .toList());
    }

    private static List<String> blanks(Variable child) {
        return Collections.nCopies(child.size(), BLANK);
    }

    private static Optional<Fix> addRows(TableText table, List<Line> added) {
        if (added.size() + table.rowCount() > MOST_ROWS) {
            return Optional.empty();
        }
        List<Line> lines = new ArrayList<>(TableLayout.lines(table));
        lines.addAll(added);
        String title = added.size() == 1 ? "Add the missing row" : "Add the " + added.size() + " missing rows";
        return rewrite(title, table, lines).or(() -> {
            Tokens tokens = table.tokens();
            List<Edit> edits = new ArrayList<>();
            if (!tokens.isAny(table.close() - 1, "<;")) {
                edits.add(Edit.insert(tokens.end(table.close() - 1), ";"));
            }
            edits.add(Edit.insert(
                    tokens.start(table.close()),
                    TableLayout.align(lines).stream()
                            .skip(table.rowCount())
                            .collect(Collectors.joining("\n", tokens.startsLine(table.close()) ? "" : "\n", "\n"))));
            return Optional.of(new Fix(title, edits));
        });
    }

    private static List<List<String>> transposed(List<Line> lines) {
        return IntStream.range(0, lines.get(0).cells().size())
                .mapToObj(column ->
                        lines.stream().map(line -> line.cells().get(column)).toList())
                .toList();
    }

    private static Optional<Fix> rewrite(String title, TableText table, List<Line> lines) {
        Span span = table.span();
        return lines.size() > MOST_ROWS + 1
                        || table.tokens().comments().stream().anyMatch(comment -> span.touches(comment.start() + 1))
                ? Optional.empty()
                : Optional.of(new Fix(title, new Edit(span, TableLayout.block(lines))));
    }
}
