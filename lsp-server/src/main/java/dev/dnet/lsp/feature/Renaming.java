package dev.dnet.lsp.feature;

import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.program.Symbol;
import dev.dnet.dsl.program.Symbols;
import dev.dnet.dsl.program.Symbols.Occurrence;
import dev.dnet.dsl.syntax.Edit;
import dev.dnet.dsl.syntax.ParsedFile;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.finding.Words;
import dev.dnet.io.csv.CsvCases;
import dev.dnet.lsp.document.Revision;
import dev.dnet.model.Cases;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.WorkspaceEdit;

/** Renames a variable, state, domain, constant or query. It refuses any renaming that could change an answer. */
public final class Renaming {
    private Renaming() {}

    public static PrepareRenameResult prepare(Revision revision, int offset) {
        Occurrence use = renamable(revision.program(), offset);
        return new PrepareRenameResult(
                Ranges.range(revision.source(), use.span()), use.symbol().name());
    }

    public static WorkspaceEdit rename(Revision revision, int offset, String typed) {
        Program program = revision.program();
        Symbol symbol = renamable(program, offset).symbol();
        String name = typed.matches("\"([^\"\\\\]|\\\\.)*\"") ? Spelling.read(typed) : typed.strip();
        if (name.isEmpty()) {
            throw new Refusal("A name cannot be empty.");
        }
        if (!name.equals(symbol.name())
                && isTaken(program.symbols(), new Symbol(symbol.kind(), symbol.owner(), name))) {
            throw new Refusal(Words.name(name) + " is already in use.");
        }
        List<Edit> edits =
                edits(program, symbol, symbol.kind() == Symbol.Kind.STATE ? Spelling.state(name) : Spelling.name(name));
        // A query word such as `joint` can name a constant only in quotes.
        if (!ParsedFile.of(program.source().with(Edit.apply(program.source(), edits)))
                .broken()
                .isEmpty()) {
            edits = edits(program, symbol, Spelling.quoted(name));
        }
        return Ranges.edits(revision, edits);
    }

    private static List<Edit> edits(Program program, Symbol symbol, String written) {
        return program.symbols().of(symbol).stream()
                .map(use -> new Edit(use.span(), written))
                .toList();
    }

    private static boolean isTaken(Symbols symbols, Symbol wanted) {
        return symbols.declaration(wanted).isPresent()
                || switch (wanted.kind()) {
                    case VARIABLE -> symbols.variables().containsKey(wanted.name());
                    case CONSTANT -> symbols.constants().containsKey(wanted.name());
                    case DOMAIN -> symbols.domains().containsKey(wanted.name());
                    default -> false;
                };
    }

    private static Occurrence renamable(Program program, int offset) {
        Occurrence use = program.symbols().at(offset).orElseThrow(() -> new Refusal("There is no name here."));
        Symbol symbol = use.symbol();
        if (program.symbols().declaration(symbol).isEmpty()) {
            throw new Refusal(Words.name(symbol.name()) + " is not declared by name in this file.");
        }
        if (program.diagnostics().stream().anyMatch(Renaming::hidesNames)) {
            throw new Refusal("Mend the errors first: a statement that has one may hide a use of this name.");
        }
        List<Variable> variables = symbol.kind() == Symbol.Kind.VARIABLE
                ? Stream.ofNullable(program.symbols().variables().get(symbol.name()))
                        .toList()
                : symbol.kind() == Symbol.Kind.STATE ? program.symbols().holders(symbol) : List.of();
        files(program)
                .filter(file -> variables.stream().anyMatch(file.columns()::contains))
                .findFirst()
                .ifPresent(file -> {
                    throw new Refusal(Words.name(symbol.name()) + " must match "
                            + file.csv().file().name() + ". Rename it in both files by hand.");
                });
        return use;
    }

    /** These errors are found only after every name in their statement has been read. */
    private static boolean hidesNames(Diagnostic diagnostic) {
        return diagnostic.isError()
                && !List.of("row-sum", "bad-cell", "missing-conditional", "cycle")
                        .contains(diagnostic.code());
    }

    private static Stream<CsvCases> files(Program program) {
        Stream<Cases> held = program.queries().stream()
                .map(asked -> asked.query())
                .filter(Objects::nonNull)
                .map(Query::question)
                .flatMap(question ->
                        question instanceof Question.Score score ? Stream.of(score.cases()) : Stream.empty());
        Model model = program.model();
        if (model == null && !program.inputs().isEmpty()) {
            throw new Refusal("Mend the errors first: this name may have to match another file.");
        }
        return Stream.concat(held, model == null ? Stream.empty() : model.data().sources().stream())
                .filter(CsvCases.class::isInstance)
                .map(CsvCases.class::cast);
    }
}
