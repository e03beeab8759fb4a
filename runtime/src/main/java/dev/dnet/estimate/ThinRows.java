package dev.dnet.estimate;

import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.model.Conditional;
import dev.dnet.model.Grid;
import java.util.ArrayList;
import java.util.List;

/** The warning that an answer's variance comes mostly from table rows with few cases. */
public final class ThinRows {
    /** A row with fewer cases than this is thin. */
    public static final int FEW_CASES = 10;

    private static final int MOST_NAMED = 3;

    /**
     * One thin row.
     *
     * @param written whether its cases include weights that the user wrote
     */
    public record Row(Conditional table, int index, double cases, boolean written) {}

    private ThinRows() {}

    /** Weights that add up to exactly the limit may fall short of it by rounding. */
    public static boolean areFew(double cases) {
        return cases < FEW_CASES * (1 - 1e-9);
    }

    /** Takes the rows with the weightiest first. */
    public static Finding warning(List<Row> rows) {
        List<Row> named = rows.subList(0, Math.min(MOST_NAMED, rows.size()));
        String more = rows.size() == named.size()
                ? ""
                : " Thin too: " + Words.count(rows.size() - named.size(), "more row") + ".";
        List<String> sentences = new ArrayList<>();
        for (Row row : named) {
            sentences.add(describe(row));
        }
        Finding finding = Finding.warning(
                        "thin-data",
                        "most of this answer's uncertainty comes from rows with fewer than " + FEW_CASES + " cases",
                        "Read the interval rather than the value. sensitivity(...) shows where more data would help most.")
                .because(String.join(" ", sentences) + more);
        for (Row row : named) {
            finding = finding.linking(new Place.Row(row.table().child().name(), row.index()), "a thin row");
        }
        return finding;
    }

    private static String describe(Row row) {
        Conditional table = row.table();
        String where =
                table.parents().isEmpty() ? "a value of " + table.child() : Grid.describe(table.parents(), row.index());
        String count = Words.number(row.cases(), 2);
        boolean one = count.equals("1");
        String cases = count + (one ? " case" : " cases");
        if (row.written()) {
            return "For " + where + ", " + table.label() + " has weights and data worth " + cases + ".";
        }
        return row.cases() < 0.05
                ? "No cases have " + where + ". This is the prior alone, in " + table.label() + "."
                : "Only " + cases + (one ? " has " : " have ") + where + ", in " + table.label() + ".";
    }
}
