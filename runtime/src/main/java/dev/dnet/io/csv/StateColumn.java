package dev.dnet.io.csv;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Words;
import dev.dnet.io.Decimals;
import dev.dnet.model.Cases;
import dev.dnet.model.Variable;
import java.util.HashMap;
import java.util.Map;

/** Turns one column's cells into a variable's states. */
final class StateColumn {
    private static final int RECENT = 256;

    private final CsvFile csv;
    private final int column;
    private final Variable variable;
    private final Labels labels;
    private final Map<Double, Integer> byNumber = new HashMap<>();
    private final String[] recentCells = new String[RECENT];
    private final int[] recentStates = new int[RECENT];

    StateColumn(CsvFile csv, int column, Variable variable) {
        this.csv = csv;
        this.column = column;
        this.variable = variable;
        labels = new Labels(variable.states());
        for (int state = 0; state < variable.size(); state++) {
            double number = Decimals.parse(variable.states().get(state));
            if (!Double.isNaN(number)) {
                byNumber.merge(number + 0.0, state, (a, b) -> Labels.AMBIGUOUS);
            }
        }
    }

    /** The parser hands back the very same string for a recent cell, so most lookups end at one comparison. */
    @SuppressWarnings("ReferenceEquality")
    int state(Row row) {
        int slot = row.slot(column) & (RECENT - 1);
        if (recentCells[slot] != row.cell(column)) {
            recentStates[slot] = recognise(row);
            recentCells[slot] = row.cell(column);
        }
        return recentStates[slot];
    }

    /** Whether some text could be a cell of this column. */
    boolean accepts(String text) {
        return CsvCases.marksMissing(text)
                || labels.find(text) >= 0
                || !Double.isNaN(csv.numbers().parse(text));
    }

    private int recognise(Row row) {
        String cell = row.cell(column);
        int state = labels.exactly(cell);
        if (state >= 0) {
            return state;
        } else if (CsvCases.marksMissing(cell)) {
            return Cases.MISSING;
        }
        double number = csv.numbers().parse(cell);
        if (!Double.isNaN(number) && !variable.cuts().isEmpty()) {
            return interval(number);
        }
        state = labels.find(cell);
        if (state == Labels.NONE && !Double.isNaN(number)) {
            state = byNumber.getOrDefault(number + 0.0, Labels.NONE);
        }
        if (state < 0) {
            throw unknown(row, state == Labels.AMBIGUOUS);
        }
        return state;
    }

    private int interval(double number) {
        int state = 0;
        for (double cut : variable.cuts()) {
            state += number >= cut ? 1 : 0;
        }
        return state;
    }

    private DnetException unknown(Row row, boolean ambiguous) {
        String cell = row.cell(column);
        String missing = " A missing cell is empty, NA or ?.";
        csv.requireClearNumber(row, column);
        if (!variable.cuts().isEmpty()) {
            return csv.badCell(
                    row,
                    column,
                    "not-a-number",
                    "is not a number, which " + variable + " needs",
                    "Write it without units or thousands separators." + missing);
        }
        String complaint = ambiguous ? "could be more than one state of " : "is not a state of ";
        return csv.badCell(
                row, column, "unknown-state", complaint + variable, Words.offer(cell, variable.states()) + missing);
    }
}
