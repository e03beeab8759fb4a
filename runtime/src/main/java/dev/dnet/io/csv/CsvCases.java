package dev.dnet.io.csv;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.io.InputFile;
import dev.dnet.io.Section;
import dev.dnet.model.Cases;
import dev.dnet.model.Variable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The cases in a CSV file. Columns match variables by name; rows are streamed, so any number of them fits in memory. */
public final class CsvCases implements Cases {
    private static final int UNWEIGHTED = -1;

    private final CsvFile csv;
    private final List<Variable> columns = new ArrayList<>();
    private final List<Integer> positions = new ArrayList<>();
    private final int weight;

    private CsvCases(CsvFile csv, List<Variable> variables, @Nullable String weightColumn) {
        this.csv = csv;
        Labels header = new Labels(csv.header());
        Set<String> names = variables.stream().map(Variable::name).collect(Collectors.toSet());
        for (Variable variable : variables) {
            int position = position(header, variable.name());
            String found = position < 0 ? "" : csv.header().get(position);
            // A column that bears another variable's exact name is that variable's alone.
            if (position >= 0 && (found.equals(variable.name()) || !names.contains(found))) {
                if (positions.contains(position)) {
                    throw ambiguous(Words.name(found) + " could be the column of more than one variable");
                }
                columns.add(variable);
                positions.add(position);
            }
        }
        weight = weightColumn == null ? UNWEIGHTED : position(header, weightColumn);
        if (weightColumn != null && weight < 0) {
            throw noColumn("has no column " + Words.name(weightColumn), Words.offer(weightColumn, csv.header()));
        }
        if (columns.isEmpty() && !variables.isEmpty()) {
            throw noColumn(
                    "has no column that is named like a variable; its header reads "
                            + Words.and(csv.header().stream().map(Words::name).toList()),
                    "Start the file with a row of names, such as "
                            + Words.and(variables.stream()
                                    .limit(3)
                                    .map(Variable::toString)
                                    .toList())
                            + ", parted by commas, semicolons or tabs.");
        }
    }

    private CsvCases(CsvCases whole, int leftOut) {
        csv = whole.csv;
        weight = whole.weight;
        columns.addAll(whole.columns);
        positions.addAll(whole.positions);
        if (leftOut >= 0) {
            columns.remove(leftOut);
            positions.remove(leftOut);
        }
    }

    /**
     * Reads a file's header. Faults in its rows come to light when they are read.
     *
     * @param variables the model's; those that the file lacks are left out of {@link #columns}
     * @param weightColumn the column that counts each row's cases, if any
     */
    public static CsvCases open(InputFile file, List<Variable> variables, @Nullable String weightColumn) {
        List<String> names =
                new ArrayList<>(variables.stream().map(Variable::name).toList());
        if (weightColumn != null) {
            names.add(weightColumn);
        }
        return of(CsvFile.open(file, names), variables, weightColumn);
    }

    /** Opens a UTF-8 file with one case a row. */
    public static CsvCases open(Path path, List<Variable> variables) {
        return open(InputFile.of(path), variables, null);
    }

    /** The cases in a file that is already open. */
    public static CsvCases of(CsvFile csv, List<Variable> variables, @Nullable String weightColumn) {
        return new CsvCases(csv, variables, weightColumn);
    }

    /** The same cases, with one variable's column left unread. */
    public CsvCases without(Variable variable) {
        return new CsvCases(this, columns.indexOf(variable));
    }

    /** Whether a cell that is no declared state stands for a missing one. */
    public static boolean marksMissing(String cell) {
        return cell.isEmpty() || cell.equals("NA") || cell.equals("?");
    }

    /** Whether a column's name suggests that it counts the cases in each row. */
    public static boolean isNamedLikeCounts(String column) {
        return List.of("freq", "frequency", "count", "counts", "n").contains(column.toLowerCase(Locale.ROOT));
    }

    @Override
    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(unusedCounts());
        if (csv.hasUnheadedRowNames()) {
            findings.add(Finding.info(
                            "row-names",
                            "the header of " + csv.file().name()
                                    + " is one cell short, so its first column is taken as row names",
                            "If it is another column that lacks a name, add the name.")
                    .at(csv.file().at(csv.headerLine(), 1)));
        }
        return findings;
    }

    private List<Finding> unusedCounts() {
        return IntStream.range(0, csv.header().size())
                .filter(column -> weight == UNWEIGHTED
                        && !positions.contains(column)
                        && isNamedLikeCounts(csv.header().get(column)))
                .mapToObj(column -> Finding.warning(
                                "unused-counts",
                                csv.file().name() + " has a column "
                                        + csv.header().get(column) + ", but each of its rows counts as one case",
                                "If that column holds counts, name it as the weight. Otherwise rename it.")
                        .at(csv.file().at(csv.headerLine(), column + 1)))
                .toList();
    }

    /** The file as text, for commands that pass its other columns through. */
    public CsvFile csv() {
        return csv;
    }

    @Override
    public List<Variable> columns() {
        return Collections.unmodifiableList(columns);
    }

    /** Where in the file one of {@link #columns} stands. */
    public int position(int column) {
        return positions.get(column);
    }

    /** Where in the file the weights stand, or -1. */
    public int weightPosition() {
        return weight;
    }

    @Override
    public void read(Sink sink) {
        read(Section.WHOLE, sink);
    }

    private void read(Section section, Sink sink) {
        Function<Row, int[]> decoder = decoder();
        // In a variable's own column, the label is either a state or an unknown one.
        boolean labelled = !positions.contains(0) && weight != 0;
        csv.forEachRow(section, row -> {
            int[] states = decoder.apply(row);
            if (labelled && mayBeTotal(states) && CsvFile.isTotal(row)) {
                throw csv.totalRow(row.line());
            }
            sink.accept(states, weight(row));
        });
    }

    /** A line of totals has no categories, only sums. */
    private boolean mayBeTotal(int[] states) {
        for (int i = 0; i < states.length; i++) {
            if (states[i] != MISSING && columns.get(i).cuts().isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** A cut that falls inside a quoted cell leaves the part before it with an open quote, so that part fails. */
    @Override
    public List<Consumer<Sink>> parts(int count) {
        return csv.file().sections(count).stream()
                .<Consumer<Sink>>map(section -> sink -> read(section, sink))
                .toList();
    }

    /** Gives a row's states in the order of {@link #columns}, in one reused array. It serves one thread. */
    public Function<Row, int[]> decoder() {
        StateColumn[] readers = new StateColumn[columns.size()];
        Arrays.setAll(readers, i -> new StateColumn(csv, positions.get(i), columns.get(i)));
        int[] states = new int[readers.length];
        return row -> {
            if (row.isMultiline()) {
                requireNoSwallowedCase(row, readers);
            }
            for (int i = 0; i < states.length; i++) {
                states[i] = readers[i].state(row);
            }
            return states;
        };
    }

    /** Ditto marks and inch signs pair up as quotes, and the rows between them would vanish into one cell. */
    private void requireNoSwallowedCase(Row row, StateColumn[] readers) {
        for (int column = 0; column < row.size(); column++) {
            for (String line : row.written(column).lines().skip(1).toList()) {
                List<String> cells = csv.split(line);
                if (cells.size() == row.size()
                        && cells.size() > 1
                        && readers.length > 0
                        && IntStream.range(0, readers.length)
                                .allMatch(i -> readers[i].accepts(cells.get(positions.get(i))))) {
                    throw csv.file()
                            .error(
                                    row.line(),
                                    "bad-quotes",
                                    "the quote in column " + (column + 1) + " on line " + row.line() + " of "
                                            + csv.file().name() + " swallows the rows below it, such as " + line,
                                    "Remove the stray quote marks, or double them inside a quoted cell.");
                }
            }
        }
    }

    /** How many cases a row stands for. */
    public double weight(Row row) {
        if (weight == UNWEIGHTED) {
            return 1;
        }
        double count = csv.numbers().parse(row.cell(weight));
        csv.requireClearNumber(row, weight);
        if (!(count >= 0 && count <= 1e15 && count == Math.rint(count))) {
            throw csv.badCell(
                    row,
                    weight,
                    "bad-weight",
                    "is not a count of cases",
                    "A weight is a whole number, zero or more. Survey weights would give wrong intervals.");
        }
        return count;
    }

    private int position(Labels header, String name) {
        int position = name.isEmpty() ? Labels.NONE : header.find(name);
        if (position == Labels.AMBIGUOUS) {
            throw ambiguous("more than one column is named " + Words.name(name));
        }
        return position;
    }

    private DnetException ambiguous(String what) {
        return csv.file()
                .error(csv.headerLine(), "ambiguous-column", "in " + csv.file().name() + ", " + what, "Rename one.");
    }

    private DnetException noColumn(String complaint, String remedy) {
        return csv.file().error(csv.headerLine(), "no-column", csv.file().name() + " " + complaint, remedy);
    }
}
