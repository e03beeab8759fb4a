package dev.dnet.report.text;

import dev.dnet.dsl.format.Width;
import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.program.Location;
import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.io.InputFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A diagnostic for a terminal: what is wrong, the lines that it is on, and the remedy. */
public final class DiagnosticText {
    private static final int WIDEST_LINE = 110;
    private static final int MOST_LINES = 8;
    private static final int GUTTER = 5;

    private final Finding finding;
    private final Style style;
    private final StringBuilder text = new StringBuilder();

    private DiagnosticText(Finding finding, Style style) {
        this.finding = finding;
        this.style = style;
        text.append(style.of(finding.severity(), finding.severity().word() + "[" + finding.code() + "]"))
                .append(style.strong(": " + finding.message()))
                .append('\n');
        finding.detail().lines().forEach(line -> text.append(Prose.wrap(line, "  ")));
    }

    public static String of(Diagnostic diagnostic, Style style) {
        DiagnosticText writer = new DiagnosticText(diagnostic.finding(), style);
        diagnostic.inFile().ifPresent(writer::excerpt);
        if (diagnostic.inFile().isEmpty()) {
            writer.excerpt(diagnostic.locations(), "", '^', marks -> style.of(diagnostic.severity(), marks));
        }
        Map<String, List<Location>> related = diagnostic.related().stream()
                .collect(Collectors.groupingBy(
                        Diagnostic.Related::message,
                        LinkedHashMap::new,
                        Collectors.mapping(Diagnostic.Related::location, Collectors.toList())));
        related.forEach((message, locations) -> writer.excerpt(locations, message, '-', style::faint));
        return writer.finish();
    }

    /** For a finding that has no place in a model's text. */
    public static String of(Finding finding, Style style) {
        DiagnosticText writer = new DiagnosticText(finding, style);
        finding.places().stream()
                .filter(Place.InFile.class::isInstance)
                .limit(1)
                .forEach(place -> writer.excerpt((Place.InFile) place));
        return writer.finish();
    }

    private String finish() {
        finding.remedy().lines().forEach(line -> text.append(Prose.wrap(line, "  ")));
        return text.toString();
    }

    private void excerpt(List<Location> locations, String message, char mark, UnaryOperator<String> paint) {
        Location main = locations.get(0);
        Source source = main.source();
        if (source.isMadeUp()) {
            pointer(source.name(), "");
            return;
        }
        pointer(source.name() + ":" + main.line() + ":" + main.column(), message);
        Map<Integer, List<Span>> byLine = locations.stream()
                .map(Location::span)
                .sorted(Comparator.comparingInt(Span::start))
                .collect(Collectors.groupingBy(span -> source.line(span.start()), TreeMap::new, Collectors.toList()));
        byLine.entrySet().stream().limit(MOST_LINES).forEach(entry -> {
            Span line = source.lineSpan(entry.getKey());
            List<Span> spans = entry.getValue().stream()
                    .map(span -> new Span(
                            Math.min(span.start(), line.end()) - line.start(),
                            Math.min(span.end(), line.end()) - line.start()))
                    .toList();
            line(entry.getKey() + 1, CharBuffer.wrap(source.text(), line.start(), line.end()), spans, mark, paint);
        });
    }

    /** A column of another file may count cells rather than characters, so its whole line is marked. */
    private void excerpt(Place.InFile place) {
        pointer(place.file() + ":" + place.line() + ":" + place.column(), "");
        lineOf(place)
                .filter(line -> !line.isBlank())
                .ifPresent(line -> line(
                        place.line(),
                        line,
                        List.of(new Span(line.length() - line.stripLeading().length(), line.length())),
                        '^',
                        marks -> style.of(finding.severity(), marks)));
    }

    private static Optional<String> lineOf(Place.InFile place) {
        try (BufferedReader reader =
                new BufferedReader(InputFile.of(place.file()).open())) {
            return reader.lines()
                    .skip(place.line() - 1L)
                    .findFirst()
                    .map(line -> line.replace(InputFile.UNDECODED, '\uFFFD'));
        } catch (IOException | UncheckedIOException | DnetException | OutOfMemoryError e) {
            return Optional.empty(); // The message stands without its excerpt.
        }
    }

    private void pointer(String place, String message) {
        text.append(style.faint(" ".repeat(GUTTER - 1) + "--> "))
                .append(Prose.printable(place + (message.isEmpty() ? "" : ": " + message)))
                .append('\n');
    }

    private void line(int number, CharSequence line, List<Span> spans, char mark, UnaryOperator<String> paint) {
        int from = spans.get(0).start() < WIDEST_LINE - 20 || line.length() <= WIDEST_LINE
                ? 0
                : spans.get(0).start() - WIDEST_LINE / 3;
        int to = Math.min(line.length(), from + WIDEST_LINE);
        String lead = from > 0 ? "..." : "";
        StringBuilder marks = new StringBuilder(" ".repeat(lead.length()));
        int marked = from;
        for (Span span : spans) {
            if (span.start() >= marked && span.start() <= to) {
                marks.append(" "
                        .repeat(Width.of(line.subSequence(marked, span.start()).toString())));
                marked = Math.min(span.end(), to);
                marks.append(String.valueOf(mark)
                        .repeat(Math.max(
                                1,
                                Width.of(line.subSequence(span.start(), marked).toString()))));
            }
        }
        text.append(style.faint(Width.padLeft(Integer.toString(number), GUTTER) + " | "))
                .append(lead)
                .append(Prose.printable(line.subSequence(from, to).toString()))
                .append(to < line.length() ? "...\n" : "\n")
                .append(style.faint(
                        " ".repeat(Math.max(GUTTER, Integer.toString(number).length())) + " | "))
                .append(paint.apply(marks.toString()))
                .append('\n');
    }
}
