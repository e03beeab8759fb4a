package dev.dnet.lsp.feature;

import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.syntax.Parse;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.dsl.syntax.Tokens;
import dev.dnet.finding.Place;
import dev.dnet.io.network.NetworkFormat;
import dev.dnet.lsp.document.Revision;
import dev.dnet.model.Variable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;

/** Offers what can stand at the cursor, and nothing that cannot. */
public final class Completion {
    private static final int MOST_FILES = 200;

    private final Program program;
    private final Cursor cursor;
    private final Offers offers;

    private Completion(Program program, Cursor cursor, Offers offers) {
        this.program = program;
        this.cursor = cursor;
        this.offers = offers;
    }

    /**
     * The completions at an offset.
     *
     * @param unasked whether a space or a sign set this off. Then only a short, closed choice is worth a pop-up.
     */
    public static List<CompletionItem> at(Revision revision, int offset, boolean snippets, boolean unasked) {
        Program program = revision.program();
        Cursor cursor = new Cursor(program.tokens(), offset);
        Offers offers = new Offers(cursor, program.symbols(), snippets);
        if (cursor.isInComment()
                || (unasked && (cursor.isBetweenStatements() || cursor.followsValue()) && !cursor.follows("using"))) {
            return List.of();
        }
        if (cursor.isBetweenStatements()) {
            new Completion(program, cursor, offers).statement();
            return offers.items();
        }
        switch (cursor.keyword()) {
            case "p" -> new ConditionalCompletion(program, cursor, offers).offer();
            case "query" -> new QueryCompletion(revision, cursor, offers).query();
            case "expect" -> new QueryCompletion(revision, cursor, offers).expectation();
            default -> new Completion(program, cursor, offers).declaration();
        }
        if (offers.items().isEmpty()) {
            offers.words(Parse.keywordsAfter(program.tokens(), cursor.statement, cursor.before + 1).stream()
                    .filter(word -> !Tokens.STATEMENT_WORDS.contains(word))
                    .toArray(String[]::new));
        }
        return offers.items().stream()
                .filter(item -> !unasked || item.getKind() != CompletionItemKind.Constant)
                .toList();
    }

    private void statement() {
        if (program.map().span(Place.Statement.HEADER).isEmpty()) {
            offers.words("dependency network ${1:Name}", "bayesian network ${1:Name}");
        }
        for (Variable variable : program.symbols().variables().values()) {
            if (program.map().span(new Place.Head(variable.name())).isEmpty()) {
                offers.snippet(
                        "p(" + variable + " | ...)",
                        CompletionItemKind.Function,
                        "p(" + Offers.literal(Spelling.name(variable.name())) + "$1)",
                        variable + " has no conditional yet.");
            }
        }
        offers.words("var", "p($1)", "query", "expect", "domain", "const", "data", "import", "prior");
    }

    private void declaration() {
        switch (cursor.keyword()) {
            case "var", "domain" -> {
                if (cursor.bracket < 0 && (cursor.follows(":") || cursor.follows("="))) {
                    offers.names(program.symbols().domains().keySet(), CompletionItemKind.Enum);
                    offers.snippet("{yes, no}", CompletionItemKind.Snippet, "{${1:yes}, ${2:no}}", "A list of states.");
                    offers.words("cut($1)");
                }
            }
            case "prior" -> {
                if (cursor.follows("prior")) {
                    offers.words("k2", "bdeu(${1:1})", "bde(${1:10})");
                }
            }
            case "import" -> {
                if (cursor.follows("import")) {
                    offers.words("structure");
                }
                if (cursor.follows("import") || cursor.follows("structure")) {
                    files(
                            program,
                            offers,
                            file -> hasExtension(file, "dnet")
                                    || NetworkFormat.of(file).isPresent());
                }
            }
            case "data" -> {
                if (cursor.follows("data")) {
                    offers.words("counts($1)");
                    dataFiles(program, offers);
                } else if (program.tokens().is(cursor.statement + 1, "counts")) {
                    new ConditionalCompletion(program, cursor, offers).offer();
                }
            }
            case "const" -> {
                if (!cursor.followsValue()) {
                    offers.constants();
                }
            }
            default -> {}
        }
    }

    static void dataFiles(Program program, Offers offers) {
        files(program, offers, file -> hasExtension(file, "csv") || hasExtension(file, "tsv"));
    }

    private static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension);
    }

    private static void files(Program program, Offers offers, Predicate<Path> wanted) {
        try (Stream<Path> beside = Files.list(program.source().folder())) {
            beside.filter(wanted)
                    .filter(file -> !program.source().file().equals(Optional.of(file)))
                    .limit(MOST_FILES)
                    .map(file -> String.valueOf(file.getFileName()))
                    .sorted()
                    .forEach(name -> offers.add(name, CompletionItemKind.File, Spelling.quoted(name), ""));
        } catch (IOException e) {
            // A folder that cannot be listed has nothing to offer.
        }
    }
}
