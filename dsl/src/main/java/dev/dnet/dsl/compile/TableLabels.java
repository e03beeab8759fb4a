package dev.dnet.dsl.compile;

import dev.dnet.dsl.format.TableEdits;
import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.dsl.syntax.TableText;
import dev.dnet.dsl.syntax.TableText.Item;
import dev.dnet.dsl.syntax.TokenKind;
import dev.dnet.dsl.syntax.Tokens;
import dev.dnet.finding.Words;
import dev.dnet.model.Definition;
import dev.dnet.model.Grid;
import dev.dnet.model.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Binds a labelled table's header and rows to parents and states by name, and sees that each is covered once. */
final class TableLabels {
    private static final int MOST_NAMED = 4;

    private final Scope scope;
    private final Sheet sheet;
    private final TableText text;
    private final Span opening;
    private final Variable child;
    private final List<Variable> parents;

    TableLabels(Scope scope, TableText text, Span opening, Variable child, List<Variable> parents) {
        this.scope = scope;
        this.sheet = scope.sheet();
        this.text = text;
        this.opening = opening;
        this.child = child;
        this.parents = parents;
    }

    /** A table without parents has no bar, so there a header is a first row of states above one of numbers. */
    boolean arePresent() {
        return text.isLabelled()
                || (parents.isEmpty()
                        && text.rowCount() == 2
                        && text.row(0).cells().size() == child.size()
                        && text.row(0).cells().stream().anyMatch(item -> child.find(read(item)) >= 0));
    }

    /** For each of the child's states, its column. */
    int[] columns() {
        TableText.Row header = text.row(0);
        requireHeader(header);
        int[] columns = new int[child.size()];
        Arrays.fill(columns, -1);
        for (int column = 0; column < header.cells().size(); column++) {
            Item item = header.cells().get(column);
            int state = scope.state(child, label(item), text.span(item));
            if (columns[state] >= 0) {
                throw sheet.duplicate(
                        text.span(item),
                        text.span(header.cells().get(columns[state])),
                        "the header has " + child.is(state) + " twice",
                        "Name each state once.");
            }
            columns[state] = column;
        }
        List<String> missing = IntStream.range(0, columns.length)
                .filter(state -> columns[state] < 0)
                .mapToObj(state -> Words.name(child.states().get(state)))
                .toList();
        if (!missing.isEmpty()) {
            throw shape(
                    header.span(),
                    "the header has no column for " + Words.and(missing),
                    "Give every state of " + child + " a column.");
        }
        return columns;
    }

    private void requireHeader(TableText.Row header) {
        List<String> names = labels(header).stream().map(this::read).toList();
        if (names.equals(List.of(child.name())) && parents.size() == 1) {
            Diagnostic error = sheet.error(
                    header.span(),
                    "wrong-shape",
                    "this table is transposed: its rows are the states of " + child,
                    "Each row must be one distribution of " + child + ", under the header: "
                            + TableEdits.header(child, parents));
            throw new Slip(TableEdits.transposeLabelled(text, parents.get(0))
                    .map(error::fixedBy)
                    .orElse(error));
        }
        boolean startsWithRow = names.size() == parents.size()
                && !names.isEmpty()
                && IntStream.range(0, names.size())
                        .allMatch(
                                i -> names.get(i).equals("_") || parents.get(i).find(names.get(i)) >= 0)
                && names.stream().noneMatch(scope.declared().variables::containsKey);
        if (startsWithRow) {
            throw new Slip(sheet.error(
                            header.span(),
                            "wrong-shape",
                            "this table has labels, but no header",
                            "Start it with: " + TableEdits.header(child, parents))
                    .fixedBy(TableEdits.addHeader(text, child, parents)));
        }
    }

    /** For each combination of the parents, the row of the text that covers it. */
    int[] textRows(int rows) {
        int[] order = parentOrder();
        int[] strides = Grid.strides(Grid.sizes(parents));
        int[] textRows = new int[rows]; // 0, the header, stands for none yet
        for (int r = 1; r < text.rowCount(); r++) {
            TableText.Row row = text.row(r);
            List<Item> labels = labels(row);
            if (labels.size() == 1 && text.text(labels.get(0)).equals("else")) {
                coverRest(textRows, r);
            } else if (labels.size() == order.length) {
                cover(textRows, r, labels, order, strides);
            } else {
                throw shape(
                        row.span(),
                        "this row has " + Words.count(labels.size(), "label") + ", but the header has " + order.length,
                        "Start each row with a state, or _, for each parent, and then '|'.");
            }
        }
        requireCovered(textRows, order);
        return textRows;
    }

    /** For each label column, the position of its parent. */
    private int[] parentOrder() {
        TableText.Row header = text.row(0);
        List<Item> labels = labels(header);
        int[] order = new int[labels.size()];
        boolean[] named = new boolean[parents.size()];
        for (int i = 0; i < order.length; i++) {
            Span span = text.span(labels.get(i));
            Variable parent = scope.variable(label(labels.get(i)), span);
            order[i] = parents.indexOf(parent);
            if (order[i] < 0 || named[order[i]]) {
                throw shape(
                        span,
                        parent
                                + (order[i] < 0
                                        ? " is not a parent in " + Definition.label(child, parents)
                                        : " is in the header twice"),
                        "The header names each parent once: " + TableEdits.header(child, parents));
            }
            named[order[i]] = true;
        }
        if (order.length < parents.size()) {
            List<String> missing = IntStream.range(0, named.length)
                    .filter(i -> !named[i])
                    .mapToObj(i -> parents.get(i).toString())
                    .toList();
            throw shape(
                    header.span(),
                    "the header leaves out " + Words.and(missing),
                    "Give each parent a column of labels; _ matches any state.");
        }
        return order;
    }

    private void cover(int[] textRows, int textRow, List<Item> labels, int[] order, int[] strides) {
        int first = 0;
        int[] sizes = new int[order.length];
        int[] steps = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            Variable parent = parents.get(order[i]);
            Item item = labels.get(i);
            boolean any = text.tokens().is(item.from(), "_") && item.to() == item.from() + 1;
            sizes[i] = any ? parent.size() : 1;
            steps[i] = strides[order[i]];
            first += any ? 0 : steps[i] * scope.state(parent, label(item), text.span(item));
        }
        for (int offset : Grid.offsets(sizes, steps)) {
            int row = first + offset;
            if (textRows[row] != 0) {
                throw new Slip(sheet.error(
                                text.row(textRow).span(),
                                "doubled-row",
                                parents.isEmpty()
                                        ? "this table has a second row"
                                        : "two rows cover " + Grid.describe(parents, row),
                                "Cover each combination once. For all the rest, end with a row: else | ...")
                        .seeAlso(sheet.at(text.row(textRows[row]).span()), "the first is here"));
            }
            textRows[row] = textRow;
        }
    }

    private void coverRest(int[] textRows, int textRow) {
        Span span = text.row(textRow).span();
        if (textRow != text.rowCount() - 1) {
            throw shape(span, "else must be the last row", "Move it to the end.");
        }
        if (Arrays.stream(textRows).noneMatch(row -> row == 0)) {
            throw new Slip(sheet.error(
                    span, "doubled-row", "the rows above leave nothing for else to cover", "Remove this row."));
        }
        Arrays.setAll(textRows, row -> textRows[row] == 0 ? textRow : textRows[row]);
    }

    private void requireCovered(int[] textRows, int[] order) {
        int[] missing = IntStream.range(0, textRows.length)
                .filter(row -> textRows[row] == 0)
                .toArray();
        if (missing.length == 0) {
            return;
        }
        String named = String.join(
                "; ",
                Arrays.stream(missing)
                        .limit(MOST_NAMED)
                        .mapToObj(row -> Grid.describe(parents, row))
                        .toList());
        Diagnostic error = sheet.error(
                opening,
                "missing-row",
                parents.isEmpty()
                        ? "this table has a header, but no numbers"
                        : "this table has no row for " + named
                                + (missing.length > MOST_NAMED
                                        ? "; and " + Words.count(missing.length - MOST_NAMED) + " more"
                                        : ""),
                "Add " + (missing.length == 1 ? "it" : "them") + ", or end with a row: else | ...");
        Optional<Diagnostic> fixable =
                TableEdits.addLabelledRows(text, child, parents, order, missing).map(error::fixedBy);
        throw new Slip(fixable.orElse(error));
    }

    private List<Item> labels(TableText.Row row) {
        return row.labels().size() == 1 && row.labels().get(0).isEmpty() ? List.of() : row.labels();
    }

    private String label(Item item) {
        if (!isLabel(item)) {
            throw new Slip(sheet.error(
                    text.span(item),
                    "syntax",
                    "expected one name here",
                    "A name with signs in it needs double quotes: " + Spelling.quoted(text.text(item))));
        }
        return read(item);
    }

    private String read(Item item) {
        return isLabel(item) ? Spelling.read(text.text(item)) : "";
    }

    private boolean isLabel(Item item) {
        Tokens tokens = text.tokens();
        return item.to() - item.from() == 1
                ? tokens.isLabel(item.from())
                : item.to() - item.from() == 2
                        && tokens.is(item.from(), "-")
                        && tokens.kind(item.from() + 1) == TokenKind.NUMBER;
    }

    private Slip shape(Span span, String message, String remedy) {
        return new Slip(sheet.error(span, "wrong-shape", message, remedy));
    }
}
