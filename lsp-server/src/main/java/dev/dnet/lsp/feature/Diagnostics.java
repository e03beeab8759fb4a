package dev.dnet.lsp.feature;

import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.finding.Place;
import dev.dnet.lsp.document.Revision;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Turns a diagnostic into the protocol's, which has one range: cells on neighbouring lines share it, and the rest are links. */
public final class Diagnostics {
    private Diagnostics() {}

    public static org.eclipse.lsp4j.Diagnostic of(Revision revision, Diagnostic diagnostic) {
        Source source = revision.source();
        List<Span> own = joined(
                source, diagnostic.locations().stream().map(at -> at.span()).toList());
        List<DiagnosticRelatedInformation> links = new ArrayList<>();
        own.stream().skip(1).forEach(span -> links.add(link(revision, span, "and here")));
        Map<String, List<Span>> related = new LinkedHashMap<>();
        diagnostic
                .related()
                .forEach(other -> related.computeIfAbsent(other.message(), message -> new ArrayList<>())
                        .add(other.location().span()));
        related.forEach(
                (message, spans) -> joined(source, spans).forEach(span -> links.add(link(revision, span, message))));
        diagnostic.inFile().ifPresent(place -> links.add(link(place)));

        String where = diagnostic
                .inFile()
                .map(place -> place.file().getFileName() + ":" + place.line() + ": ")
                .orElse("");
        DiagnosticSeverity severity = switch (diagnostic.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case INFO -> DiagnosticSeverity.Information;
        };
        var converted = new org.eclipse.lsp4j.Diagnostic(
                Ranges.range(source, own.get(0)),
                where + diagnostic.finding().text(),
                severity,
                "dnet",
                diagnostic.code());
        converted.setRelatedInformation(links);
        return converted;
    }

    private static List<Span> joined(Source source, List<Span> spans) {
        List<Span> runs = new ArrayList<>();
        for (Span span :
                spans.stream().sorted(Comparator.comparingInt(Span::start)).toList()) {
            int last = runs.size() - 1;
            if (last >= 0
                    && source.line(span.start()) <= source.line(runs.get(last).end()) + 1) {
                runs.set(
                        last,
                        new Span(
                                runs.get(last).start(),
                                Math.max(span.end(), runs.get(last).end())));
            } else {
                runs.add(span);
            }
        }
        return runs;
    }

    private static DiagnosticRelatedInformation link(Revision revision, Span span, String message) {
        return new DiagnosticRelatedInformation(Ranges.location(revision, span), message);
    }

    private static DiagnosticRelatedInformation link(Place.InFile place) {
        Position start = new Position(place.line() - 1, 0);
        return new DiagnosticRelatedInformation(
                new Location(place.file().toUri().toString(), new Range(start, start)), "in this line");
    }
}
