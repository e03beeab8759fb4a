package dev.dnet.lsp.feature;

import dev.dnet.dsl.program.Symbols;
import dev.dnet.dsl.syntax.Edit;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.finding.Words;
import dev.dnet.model.Variable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Collects completions for one cursor, in the order that the editor should list them. */
final class Offers {
    private final Cursor cursor;
    private final Symbols symbols;
    private final boolean snippets;
    private final List<CompletionItem> items = new ArrayList<>();

    Offers(Cursor cursor, Symbols symbols, boolean snippets) {
        this.cursor = cursor;
        this.symbols = symbols;
        this.snippets = snippets;
    }

    List<CompletionItem> items() {
        return items;
    }

    /** Makes a user's text stand for itself in a snippet. */
    static String literal(String text) {
        return text.replaceAll("[\\\\$}]", "\\\\$0");
    }

    CompletionItem add(String label, CompletionItemKind kind, String text, String meaning) {
        CompletionItem item = new CompletionItem(label);
        item.setKind(kind);
        item.setSortText(String.format(Locale.ROOT, "%05d", items.size()));
        item.setTextEdit(Either.forLeft(Ranges.edit(cursor.tokens.source(), new Edit(cursor.word, text))));
        if (cursor.tokens.source().text().startsWith("\"", cursor.word.start()) && cursor.word.length() > 0) {
            item.setFilterText(Spelling.quoted(label));
        }
        if (!meaning.isEmpty()) {
            item.setDocumentation(meaning);
        }
        items.add(item);
        return item;
    }

    /** Text with places to fill in. A client without snippets gets each place's default. */
    CompletionItem snippet(String label, CompletionItemKind kind, String snippet, String meaning) {
        String plain = snippet.replaceAll("(?<!\\\\)\\$(?:\\{\\d+:([^}]*)}|\\d+)", "$1")
                .replaceAll("\\\\(.)", "$1");
        CompletionItem item = add(label, kind, snippets ? snippet : plain, meaning);
        item.setInsertTextFormat(snippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
        return item;
    }

    /** Snippets that each start with one of the language's words, which is their label. */
    void words(String... forms) {
        for (String form : forms) {
            String word = form.split("[^\\w]", 2)[0];
            snippet(word, CompletionItemKind.Keyword, form, Glossary.meaning(word));
        }
    }

    void variables(Collection<Variable> variables) {
        variables.forEach(
                variable -> add(variable.name(), CompletionItemKind.Variable, Spelling.name(variable.name()), "")
                        .setDetail(Glossary.states(variable.states())));
    }

    void variables() {
        variables(symbols.variables().values());
    }

    void states(@Nullable Variable variable) {
        if (variable != null) {
            variable.states()
                    .forEach(state -> add(state, CompletionItemKind.EnumMember, Spelling.state(state), "")
                            .setDetail("state of " + variable));
        }
    }

    /** The states of the variable that a token names. */
    void statesOf(int token) {
        states(symbols.variables().get(cursor.name(token)));
    }

    void constants() {
        symbols.constants()
                .forEach((name, value) -> add(name, CompletionItemKind.Constant, Spelling.name(name), "")
                        .setDetail(Words.number(value, 6)));
    }

    void names(Collection<String> names, CompletionItemKind kind) {
        names.forEach(name -> add(name, kind, Spelling.state(name), ""));
    }
}
