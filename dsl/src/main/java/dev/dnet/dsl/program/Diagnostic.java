package dev.dnet.dsl.program;

import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.SyntaxError;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Severity;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A finding, placed in the text.
 *
 * @param locations never empty; the main one comes first. For a fault in another file, the statement that reads it.
 */
public record Diagnostic(Finding finding, List<Location> locations, List<Related> related, List<Fix> fixes) {
    /** Another place, and what it has to do with the diagnostic. */
    public record Related(Location location, String message) {}

    public Diagnostic(Finding finding, Location location) {
        this(finding, List.of(location), List.of(), List.of());
    }

    public static Diagnostic of(SyntaxError error, Source source) {
        Diagnostic diagnostic = new Diagnostic(
                Finding.error(error.code(), error.message(), error.remedy()), new Location(source, error.span()));
        if (error.fix().isEmpty()) {
            return diagnostic;
        }
        String text = error.fix().get(0).text().strip();
        String old = source.text(error.fix().get(0).span());
        String title =
                text.isEmpty() ? "Remove '" + old + "'" : (old.isEmpty() ? "Insert '" : "Change to '") + text + "'";
        return diagnostic.fixedBy(new Fix(title, error.fix()));
    }

    public Location location() {
        return locations.get(0);
    }

    /** Where the fault is, if that is in a file which the model reads. */
    public Optional<Place.InFile> inFile() {
        return finding.places().stream()
                .filter(Place.InFile.class::isInstance)
                .map(Place.InFile.class::cast)
                .findFirst();
    }

    public Severity severity() {
        return finding.severity();
    }

    public String code() {
        return finding.code();
    }

    public boolean isError() {
        return severity() == Severity.ERROR;
    }

    public Diagnostic seeAlso(Location other, String message) {
        List<Related> more = Stream.concat(related.stream(), Stream.of(new Related(other, message)))
                .toList();
        return new Diagnostic(finding, locations, more, fixes);
    }

    public Diagnostic fixedBy(Fix fix) {
        return new Diagnostic(
                finding,
                locations,
                related,
                Stream.concat(fixes.stream(), Stream.of(fix)).toList());
    }
}
