package dev.dnet.io.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.dnet.finding.Words;
import dev.dnet.io.InputFile;
import dev.dnet.io.Section;
import dev.dnet.run.Limits;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * How a file's text splits into cells.
 *
 * @param paddedQuotes whether blanks stand between separators and quotes, which needs a slower parser
 */
record Dialect(char separator, boolean paddedQuotes) {
    /** Gives the visitor each record that is more than an empty line, until it returns false. */
    void scan(InputFile file, Section section, Predicate<Row> visitor) {
        Row row = new Row();
        try (Reader text = file.open(section);
                CsvReader<Row> records = CsvReader.builder()
                        .fieldSeparator(separator)
                        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                        .allowUnclosedQuote(false)
                        .trimWhitespacesAroundQuotes(paddedQuotes)
                        .maxBufferSize(Limits.CSV_CELL_CHARACTERS)
                        .build(row, text)) {
            for (Row record : records) {
                if (record.isUndecoded()) {
                    throw file.undecodable(record.line());
                }
                if ((!record.isBlank() || record.size() > 1) && !visitor.test(record)) {
                    return;
                }
            }
        } catch (CsvParseException e) {
            throw row.isUndecoded()
                    ? file.undecodable(row.line())
                    : file.error(
                            row.line(),
                            "bad-quotes",
                            "the row on line " + row.line() + " of " + file.name()
                                    + " has an unmatched quote, or a cell of over "
                                    + Words.count(Limits.CSV_CELL_CHARACTERS, "character"),
                            "Close the quote just before the next separator, and double any quote inside a cell.");
        } catch (IOException e) {
            throw file.unreadable(e);
        } catch (UncheckedIOException e) {
            throw file.unreadable(Objects.requireNonNull(e.getCause()));
        }
    }
}
