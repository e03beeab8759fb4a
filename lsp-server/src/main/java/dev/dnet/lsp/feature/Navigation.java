package dev.dnet.lsp.feature;

import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.program.Symbol;
import dev.dnet.dsl.program.Symbols.Occurrence;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.finding.Place;
import dev.dnet.lsp.document.Revision;
import dev.dnet.model.Variable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Goes from a name to its declaration and its uses. */
public final class Navigation {
    private Navigation() {}

    public static List<Location> definition(Revision revision, int offset) {
        Program program = revision.program();
        Symbol symbol = program.symbols().at(offset).map(Occurrence::symbol).orElse(null);
        if (symbol == null) {
            return List.of();
        }
        if (symbol.kind() == Symbol.Kind.FILE) {
            Position top = new Position(0, 0);
            return List.of(new Location(Path.of(symbol.name()).toUri().toString(), new Range(top, top)));
        }
        return declaration(program, symbol).map(span -> Ranges.location(revision, span)).stream()
                .toList();
    }

    /** A state of a range, or anything imported, has no text of its own: it leads to what declares its variable. */
    static Optional<Span> declaration(Program program, Symbol symbol) {
        Optional<String> variable = switch (symbol.kind()) {
            case VARIABLE -> Optional.of(symbol.name());
            case STATE -> program.symbols().holders(symbol).stream().findFirst().map(Variable::name);
            default -> Optional.empty();
        };
        return program.symbols()
                .declaration(symbol)
                .map(Occurrence::span)
                .or(() -> variable.flatMap(name -> program.map().span(new Place.Declaration(name))));
    }

    public static List<Location> references(Revision revision, int offset, boolean withDeclaration) {
        return uses(revision, offset).stream()
                .filter(use -> withDeclaration || !use.declares())
                .map(use -> Ranges.location(revision, use.span()))
                .toList();
    }

    public static List<DocumentHighlight> highlights(Revision revision, int offset) {
        return uses(revision, offset).stream()
                .map(use -> new DocumentHighlight(
                        Ranges.range(revision.source(), use.span()),
                        use.declares() ? DocumentHighlightKind.Write : DocumentHighlightKind.Read))
                .toList();
    }

    private static List<Occurrence> uses(Revision revision, int offset) {
        var symbols = revision.program().symbols();
        return symbols.at(offset).map(use -> symbols.of(use.symbol())).orElse(List.of());
    }
}
