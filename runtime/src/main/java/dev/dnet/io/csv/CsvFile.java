package dev.dnet.io.csv;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.io.InputFile;
import dev.dnet.io.Section;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A table in a delimited text file: its header, and its rows as text. Opening it recognises the separator, a title above
 * the header and a column of row names; the rows are then streamed, as often as they are asked for.
 */
public final class CsvFile {
    private static final Pattern IDENTIFIER = Pattern.compile("(?i)(.*[_. ])?id|(?-i:.*[a-z]I[dD])|unnamed: 0|index");
    private static final Pattern TOTAL = Pattern.compile("(?i)(?:(?:grand |sub)?totals?|sum):?");

    private final InputFile file;
    private final Dialect dialect;
    private final List<String> header;
    private final long headerLine;
    private final boolean titled;
    private final boolean shifted;
    private final NumberStyle numbers;

    private CsvFile(InputFile file, Preview preview) {
        this.file = file;
        dialect = preview.dialect;
        headerLine = preview.lines.get(preview.header);
        titled = preview.header > 0;
        header = fitted(preview.records.get(preview.header), preview.body());
        shifted = header.get(0).isEmpty()
                && !preview.records.get(preview.header).get(0).isEmpty();
        numbers = NumberStyle.of(dialect.separator(), preview.body());
    }

    /** Opens a file. The names of the columns that are hoped for, if any are known, help to find its header. */
    public static CsvFile open(InputFile file, Collection<String> expectedColumns) {
        return new CsvFile(file, Preview.best(file, expectedColumns));
    }

    /** Pads or trims the header with unnamed columns, where all of the first rows agree that it needs them. */
    private static List<String> fitted(List<String> names, List<List<String>> body) {
        int width = Preview.usualWidth(body);
        List<String> header = new ArrayList<>(names);
        if (body.isEmpty() || !body.stream().allMatch(row -> row.size() == width)) {
            return header;
        }
        while (header.size() > width && header.get(header.size() - 1).isEmpty()) {
            header.remove(header.size() - 1);
        }
        if (width == header.size() + 1) {
            if (body.stream().allMatch(row -> row.get(width - 1).isEmpty())) {
                header.add("");
            } else if (!isNamedLikeIdentifier(header.get(0))
                    && body.size() > 1
                    && body.stream().map(row -> row.get(0)).distinct().count() == body.size()) {
                // R's write.table gives its column of row names no header cell.
                header.add(0, "");
            }
        }
        return header;
    }

    /** Whether a column's name suggests that it numbers the rows. */
    public static boolean isNamedLikeIdentifier(String column) {
        return IDENTIFIER.matcher(column).matches();
    }

    /** Whether the header is one cell short, and the first column was taken for row names. */
    public boolean hasUnheadedRowNames() {
        return shifted;
    }

    public InputFile file() {
        return file;
    }

    /** The columns' names; an unnamed one, such as row names, is empty. */
    public List<String> header() {
        return header;
    }

    public long headerLine() {
        return headerLine;
    }

    /** Whether any text stands above the header. */
    public boolean hasTitle() {
        return titled;
    }

    public NumberStyle numbers() {
        return numbers;
    }

    /** Streams the rows, leaving out only those with no text at all. A ragged one is an error. */
    public void forEachRow(Consumer<Row> action) {
        forEachRow(Section.WHOLE, action);
    }

    /** The same for a section. After the first, lines count from the section's start. */
    void forEachRow(Section section, Consumer<Row> action) {
        scan(section, row -> {
            if (!row.isBlank()) {
                requireWidth(row);
                action.accept(row);
            }
        });
    }

    /**
     * Streams the rows for a command whose output lines up with its input: ragged ones too, and those with all of their
     * separators but no text, which is how a case with nothing observed is saved. At the file's end, those are padding.
     */
    public void forEachRecord(Consumer<Row> action) {
        Row empty = Row.empty(header.size());
        long[] pending = {0};
        scan(Section.WHOLE, row -> {
            if (row.isBlank()) {
                pending[0] += row.size() == header.size() ? 1 : 0;
                return;
            }
            for (; pending[0] > 0; pending[0]--) {
                action.accept(empty);
            }
            action.accept(row);
        });
    }

    private void scan(Section section, Consumer<Row> action) {
        long skipped = section.start() == 0 ? headerLine : 0;
        dialect.scan(file, section, row -> {
            if (row.line() > skipped) {
                action.accept(row);
            }
            return true;
        });
    }

    /** A line split at every separator, whatever its quotes. */
    List<String> split(String line) {
        return Stream.of(line.split(Pattern.quote(String.valueOf(dialect.separator())), -1))
                .map(String::strip)
                .toList();
    }

    /** Refuses a ragged row. */
    public void requireWidth(Row row) {
        int width = header.size();
        if (row.size() != width) {
            String detail = row.size() > width
                    ? "column " + (width + 1) + " holds \"" + row.cell(width) + "\""
                    : "it ends in column " + row.size() + " with \"" + row.cell(row.size() - 1) + "\"";
            throw new DnetException(Finding.error(
                            "ragged-row",
                            "line " + row.line() + " of " + file.name() + " has " + Words.count(row.size(), "cell")
                                    + ", but the header has " + width + ": " + detail,
                            "Give every row one cell for each column, and quote a cell that holds the separator.")
                    .at(file.at(row.line(), Math.min(row.size(), width) + 1)));
        }
    }

    /** Whether a row's first cell labels it as a spreadsheet's line of totals. */
    public static boolean isTotal(Row row) {
        String label = row.cell(0);
        return label.length() >= 3
                && label.length() <= 12
                && TOTAL.matcher(label).matches();
    }

    public DnetException totalRow(long line) {
        return file.error(
                line,
                "total-row",
                "line " + line + " of " + file.name() + " is a row of totals, not a case",
                "Delete it.");
    }

    /** Refuses a number whose mark could be read in two ways. */
    public void requireClearNumber(Row row, int column) {
        if (numbers.isAmbiguous(row.cell(column))) {
            throw badCell(
                    row,
                    column,
                    "ambiguous-number",
                    "could have a decimal mark or a thousands separator",
                    "Save the file without thousands separators, or as comma-separated with decimal points.");
        }
    }

    /** An error about one cell. Its place counts cells, not characters. */
    DnetException badCell(Row row, int column, String code, String complaint, String remedy) {
        return new DnetException(Finding.error(
                        code,
                        "\"" + row.cell(column) + "\" " + complaint + " (line " + row.line() + ", column "
                                + (column + 1) + " of " + file.name() + ")",
                        remedy)
                .at(file.at(row.line(), column + 1)));
    }
}
