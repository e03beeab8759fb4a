package dev.dnet.lsp.feature;

import dev.dnet.dsl.format.Spacing;
import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.program.Symbol;
import dev.dnet.dsl.program.Symbols;
import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.Tokens;
import dev.dnet.model.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.SymbolKind;

/** The shape of a document: its statements as a list, and the stretches that fold. */
public final class Outline {
    private static final int LONGEST_TITLE = 40;

    private Outline() {}

    public static List<DocumentSymbol> symbols(Program program) {
        List<DocumentSymbol> symbols = new ArrayList<>();
        List<Symbols.Occurrence> declared = program.symbols().occurrences().stream()
                .filter(use -> use.declares()
                        && use.symbol().kind() != Symbol.Kind.STATE
                        && !use.symbol().name().isBlank())
                .toList();
        int next = 0;
        for (Symbols.Entry entry : program.symbols().outline()) {
            int first = next;
            while (next < declared.size()
                    && declared.get(next).span().start() < entry.span().end()) {
                Symbols.Occurrence name = declared.get(next++);
                DocumentSymbol symbol = symbol(program, entry, name.symbol().name(), name.span());
                Variable variable = entry.keyword().equals("var")
                        ? program.symbols().variables().get(name.symbol().name())
                        : null;
                if (variable != null) {
                    symbol.setDetail(Glossary.states(variable.states()));
                }
                symbols.add(symbol);
            }
            if (next == first && !entry.keyword().equals("expect")) {
                symbols.add(symbol(program, entry, title(program.tokens(), entry.title()), entry.title()));
            }
        }
        return symbols;
    }

    private static String title(Tokens tokens, Span span) {
        int from = tokens.firstFrom(span.start());
        int to = from;
        while (to < tokens.firstFrom(span.end()) && to - from < LONGEST_TITLE && !tokens.opensTable(to + 2)) {
            to++;
        }
        return Spacing.oneLine(tokens, tokens.span(from, to));
    }

    private static DocumentSymbol symbol(Program program, Symbols.Entry entry, String name, Span selection) {
        SymbolKind kind = switch (entry.keyword()) {
            case "var" -> SymbolKind.Variable;
            case "domain" -> SymbolKind.Enum;
            case "const" -> SymbolKind.Constant;
            case "p" -> SymbolKind.Function;
            case "query" -> SymbolKind.Event;
            case "data", "import" -> SymbolKind.File;
            case "prior" -> SymbolKind.Property;
            default -> SymbolKind.Module;
        };
        return new DocumentSymbol(
                name, kind, Ranges.range(program.source(), entry.span()), Ranges.range(program.source(), selection));
    }

    public static List<FoldingRange> folds(Program program) {
        Source source = program.source();
        Tokens tokens = program.tokens();
        List<FoldingRange> folds = new ArrayList<>();
        for (Symbols.Entry entry : program.symbols().outline()) {
            int last = tokens.firstFrom(entry.span().end()) - 1;
            // A closing bracket on its own line stays in view.
            int end = source.line(entry.span().end()) - (tokens.startsLine(last) && tokens.isAny(last, ">})") ? 1 : 0);
            add(folds, source.line(entry.span().start()), end, FoldingRangeKind.Region);
        }
        int start = -1;
        int end = -2;
        for (Span comment : tokens.comments()) {
            int line = source.line(comment.start());
            if (source.text(new Span(source.lineSpan(line).start(), comment.start()))
                    .isBlank()) {
                if (line > end + 1) {
                    add(folds, start, end, FoldingRangeKind.Comment);
                    start = line;
                }
                end = source.line(comment.end());
            }
        }
        add(folds, start, end, FoldingRangeKind.Comment);
        folds.sort(Comparator.comparingInt(FoldingRange::getStartLine));
        return folds;
    }

    private static void add(List<FoldingRange> folds, int first, int last, String kind) {
        if (last > first) {
            FoldingRange fold = new FoldingRange(first, last);
            fold.setKind(kind);
            folds.add(fold);
        }
    }
}
