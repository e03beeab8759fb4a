package dev.dnet.dsl.program;

import dev.dnet.dsl.syntax.Span;
import dev.dnet.model.Variable;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a source declares, and every use of a name in it. It is filled in even for text with errors.
 *
 * @param variables in the model's order
 * @param stateOwners for each variable's name, the {@link Symbol#owner} of its states
 * @param occurrences in the order of the text; empty unless the source was compiled for an editor
 */
public record Symbols(
        Map<String, Variable> variables,
        Map<String, String> stateOwners,
        Map<String, List<String>> domains,
        Map<String, Double> constants,
        List<Occurrence> occurrences,
        List<Entry> outline) {

    /** A name in the text. */
    public record Occurrence(Span span, Symbol symbol, boolean declares) {}

    /** A statement, with the word that it starts with and the part of it that says which one it is. */
    public record Entry(String keyword, Span span, Span title) {}

    public Optional<Occurrence> at(int offset) {
        return occurrences.stream().filter(use -> use.span.touches(offset)).findFirst();
    }

    public List<Occurrence> of(Symbol symbol) {
        return occurrences.stream().filter(use -> use.symbol.equals(symbol)).toList();
    }

    public Optional<Occurrence> declaration(Symbol symbol) {
        return occurrences.stream()
                .filter(use -> use.declares && use.symbol.equals(symbol))
                .findFirst();
    }

    public Optional<Entry> statementAt(int offset) {
        return outline.stream().filter(entry -> entry.span.touches(offset)).findFirst();
    }

    /** The variables that have a state. */
    public List<Variable> holders(Symbol state) {
        return variables.values().stream()
                .filter(variable -> state.owner().equals(stateOwners.get(variable.name())))
                .toList();
    }
}
