package dev.dnet.report.layout;

import dev.dnet.dsl.run.Outcome;
import java.util.List;

/**
 * One query statement's answers, worded and tabulated.
 *
 * @param outcomes one for each of its methods
 */
public record Section(String title, List<Block> blocks, List<Outcome> outcomes) {
    /** A part of a section. */
    public sealed interface Block permits Lead, Note, Table {}

    /** The answer itself, in a line. */
    public record Lead(String text) implements Block {}

    /** A sentence on how the answer was reached, or how to read it. */
    public record Note(String text) implements Block {}

    /** A table, column by column. */
    public record Table(List<Column> columns) implements Block {
        public Table(Column... columns) {
            this(List.of(columns));
        }

        public int rowCount() {
            return columns.isEmpty() ? 0 : columns.get(0).cells().size();
        }
    }

    /** A column of labels, or of numbers that line up on the right. */
    public record Column(String heading, boolean numeric, List<String> cells) {
        public static Column labels(String heading, List<String> cells) {
            return new Column(heading, false, cells);
        }

        public static Column numbers(String heading, double[] values) {
            return new Column(heading, true, Figures.column(values));
        }
    }
}
