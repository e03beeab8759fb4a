package dev.dnet.dsl.compile;

import dev.dnet.dsl.ast.Name;
import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.program.Fix;
import dev.dnet.dsl.program.Location;
import dev.dnet.dsl.program.SourceMap;
import dev.dnet.dsl.program.Symbol;
import dev.dnet.dsl.program.Symbols;
import dev.dnet.dsl.syntax.Edit;
import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.dsl.syntax.Tokens;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.run.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** One source under compilation, and what has been noted on it so far: diagnostics, names and places. */
final class Sheet {
    private static final int MOST_DIAGNOSTICS = 100;

    private final Tokens tokens;
    private final SourceMap map;
    private final boolean indexing;
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private final Set<Symbol> unknownNames = new HashSet<>();
    private final List<Symbols.Occurrence> occurrences = new ArrayList<>();
    private int faults;
    private double cells;
    private boolean silent;
    private boolean repeating;
    private @Nullable Diagnostic lastFault;

    Sheet(Tokens tokens, boolean indexing) {
        this.tokens = tokens;
        this.map = new SourceMap(tokens.source());
        this.indexing = indexing;
    }

    Tokens tokens() {
        return tokens;
    }

    Source source() {
        return tokens.source();
    }

    SourceMap map() {
        return map;
    }

    List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** Whether any statement has been abandoned, even in silence. */
    boolean hasFaults() {
        return faults > 0;
    }

    /** Why the last attempt failed; null if the cause lay in another statement. */
    @Nullable
    Diagnostic lastFault() {
        return lastFault;
    }

    /** The cells of all tables so far. A few short rows with {@code _} or {@code else} can stand for a great many. */
    double addCells(int more) {
        if (cells > Limits.TABLE_CELLS) {
            throw Slip.alreadyReported();
        }
        cells += more;
        return cells;
    }

    Location at(Span span) {
        return new Location(source(), span);
    }

    Location at(EObject syntax) {
        return at(Span.of(syntax));
    }

    Diagnostic error(Span span, String code, String message, String remedy) {
        return new Diagnostic(Finding.error(code, message, remedy), at(span));
    }

    Slip slip(EObject syntax, String code, String message, String remedy) {
        return new Slip(error(Span.of(syntax), code, message, remedy));
    }

    Slip duplicate(Span span, Span first, String message, String remedy) {
        return new Slip(error(span, "duplicate-name", message, remedy).seeAlso(at(first), "the first is here"));
    }

    /** An error for a name that is none of the candidates, with the near miss as its fix. */
    Diagnostic unknown(Span span, String code, String name, String what, Collection<String> all) {
        // Past the last diagnostic that is kept, a search of every candidate for every name would be wasted.
        Collection<String> candidates = diagnostics.size() < MOST_DIAGNOSTICS ? all : List.of();
        Diagnostic error = error(span, code, Words.name(name) + " is not " + what, Words.offer(name, candidates));
        return Words.nearMiss(name, candidates)
                .map(near -> code.equals("unknown-state") ? Spelling.state(near) : Spelling.name(near))
                .map(near -> error.fixedBy(new Fix("Change to " + near, new Edit(span, near))))
                .orElse(error);
    }

    /** A word that must be one of a few. */
    String oneOf(Name name, String what, List<String> choices) {
        String word = Spelling.read(name);
        if (!choices.contains(word)) {
            throw new Slip(unknown(Span.of(name), "unknown-name", word, what, choices));
        }
        use(name, Symbol.of(Symbol.Kind.BUILTIN, word));
        return word;
    }

    /** Whether this is the first complaint about a name. A misspelt declaration is one slip, however often it is used. */
    boolean isFirstMention(Symbol unknown) {
        return unknownNames.add(unknown) || repeating;
    }

    /** From here on, every unknown name is reported again: with a sound model, each use is a slip of its own. */
    void repeatUnknownNames() {
        repeating = true;
    }

    /** Keeps no further diagnostics, since they would follow from those so far. */
    void silence() {
        silent = true;
    }

    /** Keeps a diagnostic whatever else there is. */
    void insist(Diagnostic diagnostic) {
        diagnostics.add(diagnostic);
    }

    void report(Diagnostic diagnostic) {
        faults += diagnostic.isError() ? 1 : 0;
        if (!silent && (diagnostics.size() < MOST_DIAGNOSTICS || (diagnostic.isError() && faults == 1))) {
            diagnostics.add(diagnostic);
        }
    }

    /** Runs one statement's step. On a fault, its own or the runtime's, it reports that and returns null. */
    <T> @Nullable T attempt(EObject statement, Supplier<T> step) {
        try {
            return step.get();
        } catch (Slip slip) {
            lastFault = slip.diagnostic();
        } catch (DnetException fault) {
            lastFault = map.locate(fault.finding(), at(statement));
        }
        if (lastFault == null) {
            faults++;
        } else {
            report(lastFault);
        }
        return null;
    }

    void attempt(EObject statement, Runnable step) {
        attempt(statement, () -> {
            step.run();
            return true;
        });
    }

    /** Makes a call to the runtime, and puts any fault that it finds at the given text. */
    <T> T blaming(Span span, Supplier<T> call) {
        try {
            return call.get();
        } catch (DnetException fault) {
            throw new Slip(new Diagnostic(fault.finding(), at(span)));
        }
    }

    void declare(Name name, Symbol symbol) {
        if (indexing) {
            occurrences.add(new Symbols.Occurrence(Span.of(name), symbol, true));
        }
    }

    void use(Name name, Symbol symbol) {
        if (indexing) {
            use(Span.of(name), symbol);
        }
    }

    void use(Span span, Symbol symbol) {
        if (indexing) {
            occurrences.add(new Symbols.Occurrence(span, symbol, false));
        }
    }

    List<Symbols.Occurrence> occurrences() {
        return occurrences.stream()
                .distinct()
                .sorted(Comparator.comparingInt(use -> use.span().start()))
                .toList();
    }
}
