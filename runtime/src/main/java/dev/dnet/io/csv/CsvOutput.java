package dev.dnet.io.csv;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.dnet.io.Decimals;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;

/**
 * Writes comma-separated rows. A cell that a spreadsheet would run as a formula gets an apostrophe in front, which
 * {@link CsvCases} takes off again; plain negative numbers are left alone.
 */
public final class CsvOutput implements AutoCloseable {
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private final CsvWriter writer;

    /** The writer is flushed on closing, and stays open. */
    public CsvOutput(Writer out) {
        writer = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    }

    public void row(List<String> cells) {
        String[] guarded = new String[cells.size()];
        for (int i = 0; i < guarded.length; i++) {
            String cell = cells.get(i);
            guarded[i] = isFormula(cell) ? "'" + cell : cell;
        }
        writer.writeRecord(guarded);
    }

    private static boolean isFormula(String cell) {
        return cell.length() > 1
                && FORMULA_STARTS.indexOf(cell.charAt(0)) >= 0
                && Double.isNaN(Decimals.parse(cell.replace(',', '.')));
    }

    /** A cell without the apostrophe that this writer would have added. */
    public static String unguarded(String cell) {
        return cell.startsWith("'") && isFormula(cell.substring(1)) ? cell.substring(1) : cell;
    }

    @Override
    public void close() {
        try {
            writer.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
