package dev.dnet.dsl.compile;

import dev.dnet.dsl.ast.Expression;
import dev.dnet.dsl.ast.TableForm;
import dev.dnet.dsl.format.TableEdits;
import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.program.WrittenTable;
import dev.dnet.dsl.syntax.Parse;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.SyntaxError;
import dev.dnet.dsl.syntax.TableText;
import dev.dnet.dsl.syntax.TableText.Item;
import dev.dnet.dsl.syntax.TokenKind;
import dev.dnet.dsl.syntax.Tokens;
import dev.dnet.finding.Words;
import dev.dnet.model.Definition;
import dev.dnet.model.Grid;
import dev.dnet.model.Learned;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import dev.dnet.run.Limits;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The one reader of a written table, positional or labelled. It checks the shape; the runtime checks the numbers. */
final class TableReader {
    private final Scope scope;
    private final Sheet sheet;
    private final Tokens tokens;
    private final TableText text;
    private final Span opening;
    private final Variable child;
    private final List<Variable> parents;
    private final int width;

    TableReader(Scope scope, TableForm form, Variable child, List<Variable> parents) {
        this.scope = scope;
        this.sheet = scope.sheet();
        this.tokens = sheet.tokens();
        this.text =
                new TableText(tokens, tokens.firstFrom(Span.of(form.getCells()).start()));
        this.opening = Span.of(form.getKind());
        this.child = child;
        this.parents = parents;
        this.width = child.size();
    }

    WrittenTable read(String form) {
        SyntaxError error = text.punctuationError();
        if (error != null) {
            throw new Slip(Diagnostic.of(error, sheet.source()));
        }
        int rows = sheet.blaming(opening, new Learned(child, parents)::tableSize) / width;
        sheet.blaming(
                opening,
                () -> Limits.require(
                        sheet.addCells(rows * width),
                        Limits.TABLE_CELLS,
                        "this file, with all its tables written out,",
                        "Use logit or noisy_or in place of the largest."));
        TableLabels labels = new TableLabels(scope, text, opening, child, parents);
        boolean labelled = labels.arePresent();
        int[] columns = labelled ? labels.columns() : IntStream.range(0, width).toArray();
        int[] textRows = labelled ? labels.textRows(rows) : positionalRows(rows);

        // Each row of the text is worked out once, however many combinations it covers.
        double[] cells = new double[rows * width];
        int[] places = new int[cells.length];
        int[] firstUse = new int[text.rowCount()];
        Arrays.fill(firstUse, -1);
        for (int row = 0; row < rows; row++) {
            int earlier = firstUse[textRows[row]];
            if (earlier < 0) {
                firstUse[textRows[row]] = row;
                readRow(text.row(textRows[row]), columns, cells, places, row * width);
            } else {
                System.arraycopy(cells, earlier * width, cells, row * width, width);
                System.arraycopy(places, earlier * width, places, row * width, width);
            }
        }
        WrittenTable table = new WrittenTable(form, child, parents, text, labelled, cells, places, textRows, columns);
        sheet.map().putTable(table);
        return table;
    }

    private int[] positionalRows(int rows) {
        if (text.rowCount() != rows) {
            String need = Definition.label(child, parents) + " needs " + Words.count(rows, "row") + " of "
                    + Words.count(width, "number") + ", and this table has " + Words.count(text.rowCount(), "row");
            if (text.rowCount() == width && TableEdits.isRectangle(text, rows)) {
                Diagnostic error = sheet.error(
                        opening,
                        "wrong-shape",
                        need,
                        "The table looks transposed: each row must be one distribution of " + child + ".");
                throw new Slip(
                        TableEdits.transposeShape(text).map(error::fixedBy).orElse(error));
            }
            Diagnostic error = sheet.error(
                    opening,
                    "wrong-shape",
                    need,
                    parents.isEmpty()
                            ? "Write one row, with ',' between its numbers."
                            : "Write one row for each combination of the parents, with ';' between rows."
                                    + (text.rowCount() < rows
                                            ? " The next is for " + Grid.describe(parents, text.rowCount()) + "."
                                            : ""));
            throw new Slip(TableEdits.addPositionalRows(text, child, parents)
                    .map(error::fixedBy)
                    .orElse(error));
        }
        return IntStream.range(0, rows).toArray();
    }

    private void readRow(TableText.Row row, int[] columns, double[] cells, int[] places, int start) {
        if (row.isLabelled() && !text.isLabelled()) {
            throw new Slip(sheet.error(
                    row.span(),
                    "wrong-shape",
                    "this row has labels, but the table has no header",
                    "Label every row, under a header such as: " + TableEdits.header(child, parents)));
        }
        if (row.cells().size() != width) {
            boolean decimalCommas = row.cells().size() == 2 * width;
            throw new Slip(sheet.error(
                    row.span(),
                    "wrong-shape",
                    "this row has " + Words.count(row.cells().size(), "number") + ", but " + child + " has "
                            + Words.count(width, "state"),
                    "Write one number for each of "
                            + Words.and(child.states().stream().map(Words::name).toList()) + "."
                            + (decimalCommas ? " Decimals take a point, and rows end with ';'." : "")));
        }
        for (int state = 0; state < width; state++) {
            Item cell = row.cells().get(columns[state]);
            boolean plain = cell.to() - cell.from() == 1 && tokens.kind(cell.from()) == TokenKind.NUMBER;
            cells[start + state] = plain ? number(cell.from()) : arithmetic(cell);
            places[start + state] = plain ? decimalPlaces(tokens.text(cell.from())) : Table.EXACT;
        }
    }

    private double arithmetic(Item cell) {
        int first = cell.from();
        if (cell.to() - first == 3
                && tokens.kind(first) == TokenKind.NUMBER
                && tokens.is(first + 1, "/")
                && tokens.kind(first + 2) == TokenKind.NUMBER) {
            return number(first) / number(first + 2);
        }
        Parse parse = Parse.expression(tokens, first, cell.to());
        Expression expression = parse.asExpression();
        if (expression == null) {
            throw new Slip(Diagnostic.of(parse.error(), sheet.source()));
        }
        return Arithmetic.value(scope, expression);
    }

    private double number(int token) {
        return Double.parseDouble(tokens.text(token));
    }

    /** The place of the last digit: 2 for 0.25, 4 for 2.5e-3. */
    private static int decimalPlaces(String number) {
        int e = Math.max(number.indexOf('e'), number.indexOf('E'));
        int point = number.indexOf('.');
        double places = (point < 0 ? 0 : (e < 0 ? number.length() : e) - point - 1)
                - (e < 0 ? 0 : Double.parseDouble(number.substring(e + 1)));
        return places > 0 ? (int) places : Table.EXACT;
    }
}
