package dev.dnet.dsl.program;

import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.TableText;
import dev.dnet.model.Variable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A table's numbers in the runtime's order, and where each was written.
 *
 * @param form {@code table}, {@code weights}, {@code dirichlet} or {@code counts}
 * @param places each cell's decimal places, which tell how far rounding may have moved it
 * @param textRows for each combination of the parents, the row of the text that covers it
 * @param columns for each of the child's states, its column in the text
 */
public record WrittenTable(
        String form,
        Variable child,
        List<Variable> parents,
        TableText text,
        boolean labelled,
        double[] cells,
        int[] places,
        int[] textRows,
        int[] columns) {

    public Span cell(int row, int state) {
        return text.span(text.row(textRows[row]).cells().get(columns[state]));
    }

    /** The numbers of a row, without its labels. */
    public Span row(int row) {
        List<TableText.Item> items = text.row(textRows[row]).cells();
        return text.span(items.get(0)).through(text.span(items.get(items.size() - 1)));
    }

    /** The combinations that a row of the text covers: several if it has {@code _} or {@code else}. */
    public int[] rowsCoveredBy(int textRow) {
        return IntStream.range(0, textRows.length)
                .filter(row -> textRows[row] == textRow)
                .toArray();
    }

    /** Whether each combination has a row of its own. */
    public boolean isSpeltOut() {
        return text.rowCount() - (labelled ? 1 : 0) == textRows.length;
    }
}
