package dev.dnet.dsl.format;

import dev.dnet.dsl.syntax.TableText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lines up the rows of a table in columns. */
public final class TableLayout {
    static final String INDENT = "  ";

    /** A row's labels and cells, as they are to be written. A positional row has no labels. */
    public record Line(List<String> labels, List<String> cells) {}

    private TableLayout() {}

    static Line line(TableText table, int row) {
        TableText.Row items = table.row(row);
        return new Line(texts(table, items.labels()), texts(table, items.cells()));
    }

    public static List<Line> lines(TableText table) {
        return IntStream.range(0, table.rowCount())
                .mapToObj(row -> line(table, row))
                .toList();
    }

    private static List<String> texts(TableText table, List<TableText.Item> items) {
        return items.stream()
                .map(item -> Spacing.oneLine(table.tokens(), table.span(item)))
                .toList();
    }

    /** A table from {@code <} to {@code >}, with a row on each line unless there is only one. */
    public static String block(List<Line> lines) {
        if (lines.size() == 1 && lines.get(0).labels.isEmpty()) {
            return "<" + String.join(", ", lines.get(0).cells) + ">";
        }
        return "<\n" + String.join("\n", align(lines)) + "\n>";
    }

    /** Each row, indented and ending in its semicolon. */
    static List<String> align(List<Line> lines) {
        List<Integer> labelWidths = new ArrayList<>();
        List<Integer> cellWidths = new ArrayList<>();
        for (Line line : lines) {
            if (!line.labels.equals(List.of("else"))) {
                widen(labelWidths, line.labels);
            }
            widen(cellWidths, line.cells);
        }
        List<String> labels =
                lines.stream().map(line -> join(line.labels, labelWidths)).toList();
        int barAt = labels.stream().mapToInt(Width::of).max().orElse(0);
        List<String> rows = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String bar = lines.get(i).labels.isEmpty()
                    ? ""
                    : Width.padRight(labels.get(i), barAt) + (barAt == 0 ? "| " : " | ");
            rows.add(INDENT + bar + join(lines.get(i).cells, cellWidths) + ";");
        }
        return rows;
    }

    private static void widen(List<Integer> widths, List<String> items) {
        for (int i = 0; i < items.size(); i++) {
            if (i == widths.size()) {
                widths.add(0);
            }
            widths.set(i, Math.max(widths.get(i), Width.of(items.get(i))));
        }
    }

    private static String join(List<String> items, List<Integer> widths) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < items.size(); i++) {
            text.append(i == items.size() - 1 ? items.get(i) : Width.padRight(items.get(i) + ",", widths.get(i) + 2));
        }
        return text.toString();
    }
}
