package dev.dnet.io.csv;

import dev.dnet.finding.DnetException;
import dev.dnet.io.InputFile;
import dev.dnet.io.Section;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A file's first records under one dialect, from which its separator and its header are recognised. */
final class Preview {
    private static final int RECORDS = 200;
    private static final int MOST_TITLE_RECORDS = 50;
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');

    final Dialect dialect;
    final List<List<String>> records = new ArrayList<>();
    final List<Long> lines = new ArrayList<>();

    /** The index of the header among the records. */
    int header;

    private int merit;
    private @Nullable DnetException fault;

    private Preview(InputFile file, Dialect dialect) {
        this.dialect = dialect;
        try {
            dialect.scan(file, Section.WHOLE, row -> {
                if (!row.isBlank()) {
                    records.add(row.cells());
                    lines.add(row.line());
                }
                return records.size() < RECORDS;
            });
        } catch (DnetException e) {
            if (!e.finding().code().equals("bad-quotes")) {
                throw e;
            }
            fault = e;
        }
    }

    /** The reading whose header names most of the expected columns or, with none expected, that looks most like a table. */
    static Preview best(InputFile file, Collection<String> expected) {
        Set<String> wanted = expected.stream().map(Labels::folded).collect(Collectors.toSet());
        List<Preview> previews = new ArrayList<>();
        for (char separator : SEPARATORS) {
            Preview preview = new Preview(file, new Dialect(separator, false));
            if (preview.fault != null || preview.hasQuotedCell()) {
                preview = new Preview(file, new Dialect(separator, true));
            }
            preview.findHeader(wanted);
            previews.add(preview);
        }
        if (previews.stream().allMatch(preview -> preview.fault != null && preview.records.isEmpty())) {
            // R's write.table parts quoted names by spaces, which is an error under any other separator.
            Preview spaced = new Preview(file, new Dialect(' ', false));
            spaced.findHeader(wanted);
            previews.add(spaced);
        }
        Preview best = Collections.max(
                previews, Comparator.<Preview>comparingInt(p -> p.merit).thenComparingInt(p -> -p.header));
        if (best.merit == 0) {
            // One column: an unquoted comma in it can only be a decimal comma.
            best = previews.get(previews.get(0).fault == null ? 0 : SEPARATORS.indexOf(','));
        }
        if (best.records.isEmpty()) {
            throw best.fault != null
                    ? best.fault
                    : file.error(1, "empty-data", file.name() + " is empty", "Give a header row, then one row a case.");
        }
        return best;
    }

    List<List<String>> body() {
        return records.subList(header + 1, records.size());
    }

    private boolean hasQuotedCell() {
        return records.stream().flatMap(List::stream).anyMatch(cell -> cell.startsWith("\"") && cell.endsWith("\""));
    }

    private void findHeader(Set<String> wanted) {
        int usual = usualWidth(records);
        for (int i = 0; i < Math.min(records.size(), MOST_TITLE_RECORDS); i++) {
            List<String> record = records.get(i);
            long named = record.stream()
                    .map(Labels::folded)
                    .distinct()
                    .filter(wanted::contains)
                    .count();
            int own = 2 * (int) named + (looksLikeHeader(record, usual) ? 1 : 0);
            if (own > merit) {
                merit = own;
                header = i;
            }
        }
    }

    /** A title fills one cell, or a few of a wide sheet; a header may lack only a name for the row names. */
    private static boolean looksLikeHeader(List<String> record, int usual) {
        long filled = record.stream().filter(cell -> !cell.isEmpty()).count();
        boolean afterRowNames = record.size() == 2 && record.get(0).isEmpty();
        return usual > 1 && record.size() >= usual - 1 && (afterRowNames || (filled > 1 && 2 * filled >= usual));
    }

    static int usualWidth(List<List<String>> records) {
        Map<Integer, Long> counts =
                records.stream().collect(Collectors.groupingBy(List::size, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }
}
