package dev.dnet.lsp.feature;

import dev.dnet.answer.Answer;
import dev.dnet.answer.Verdict;
import dev.dnet.dsl.program.Asked;
import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.syntax.Tokens;
import dev.dnet.lsp.document.Revision;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.query.MethodSpec;
import dev.dnet.query.OptionSpec;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.CompletionItemKind;

/** Completes a query, or an {@code expect} statement. */
final class QueryCompletion {
    private final Revision revision;
    private final Program program;
    private final Cursor cursor;
    private final Tokens tokens;
    private final Offers offers;

    QueryCompletion(Revision revision, Cursor cursor, Offers offers) {
        this.revision = revision;
        this.program = revision.program();
        this.cursor = cursor;
        this.tokens = cursor.tokens;
        this.offers = offers;
    }

    void query() {
        boolean starting = cursor.before == cursor.statement;
        if (cursor.followsValue() && !starting && !cursor.follows("using")) {
            return;
        }
        if (cursor.bracket < 0) {
            if (cursor.last("using") >= 0) {
                methods();
            } else {
                operands(starting || cursor.follows("="));
            }
        } else if (tokens.is(cursor.bracket, "{")) {
            offers.statesOf(cursor.bracket - 2);
        } else if (tokens.is(cursor.bracket, "[")) {
            method(cursor.outerBracket - 1)
                    .flatMap(method -> option(method, cursor.bracket - 2))
                    .ifPresent(this::item);
        } else {
            inCall();
        }
    }

    private void inCall() {
        switch (cursor.callee()) {
            case "p", "marginals", "mpe", "do" -> {
                if (cursor.follows("=") || cursor.follows("!=")) {
                    offers.statesOf(cursor.before - 1);
                } else if (!cursor.follows("~")) {
                    offers.variables();
                    boolean evidence = cursor.callee().equals("p")
                            ? cursor.last("|") > cursor.bracket
                            : !cursor.callee().equals("do");
                    if (evidence && program.kind() == Model.Kind.BAYESIAN) {
                        offers.words("do($1)");
                    }
                }
            }
            case "compare" -> methods();
            case "coefficients" -> offers.variables();
            case "score" -> {
                if (cursor.follows("(")) {
                    Completion.dataFiles(program, offers);
                } else if (cursor.follows(",")) {
                    offers.words("target: ", "weight: ", "encoding: ");
                } else if (tokens.is(cursor.before - 1, "target")) {
                    offers.variables();
                }
            }
            default -> method(cursor.bracket - 1).ifPresentOrElse(this::options, () -> operands(false));
        }
    }

    private void operands(boolean wholeQuestion) {
        offers.words("p($1)");
        if (wholeQuestion) {
            offers.words("marginals", "joint", "mpe");
            if (program.kind() == Model.Kind.DEPENDENCY) {
                offers.words("compatibility", "interactions", "compare(${1:ce, pgs, lp, optimal})");
            }
            offers.words("sensitivity(p($1))", "coefficients($1)", "score($1)");
        }
        offers.words("odds(p($1))", "log($1)", "exp($1)", "sqrt($1)");
        offers.constants();
    }

    private void methods() {
        boolean compatibility = cursor.last("compatibility") >= 0;
        MethodSpec.ALL.stream()
                .filter(method ->
                        method.network() == program.kind() && method.name().equals("bootstrap") == compatibility)
                .forEach(method ->
                        offers.add(method.name(), CompletionItemKind.Method, method.name(), method.summary()));
    }

    private void options(MethodSpec method) {
        if (cursor.follows(":")) {
            option(method, cursor.before - 1).ifPresent(option -> {
                offers.names(option.words(), CompletionItemKind.Value);
                if (option.type() == OptionSpec.Type.VARIABLES || option.type() == OptionSpec.Type.STATES) {
                    offers.snippet("[...]", CompletionItemKind.Snippet, "[$1]", option.summary());
                }
            });
        } else {
            method.options().stream()
                    .filter(option -> cursor.last(option.name()) < cursor.bracket)
                    .forEach(option -> offers.add(
                            option.name(), CompletionItemKind.Property, option.name() + ": ", option.summary()));
        }
    }

    /** The next item of an option's list. */
    private void item(OptionSpec option) {
        List<Variable> variables = List.copyOf(program.symbols().variables().values());
        int position = cursor.commasSince(cursor.bracket);
        if (option.type() == OptionSpec.Type.VARIABLES) {
            offers.variables(variables.stream()
                    .filter(variable -> cursor.last(variable.toString()) < cursor.bracket)
                    .toList());
        } else if (option.type() == OptionSpec.Type.STATES && position < variables.size()) {
            offers.states(variables.get(position));
        }
    }

    private Optional<MethodSpec> method(int token) {
        return MethodSpec.ALL.stream()
                .filter(method -> tokens.is(token, method.name()))
                .findFirst();
    }

    private Optional<OptionSpec> option(MethodSpec method, int token) {
        return method.options().stream()
                .filter(option -> tokens.is(token, option.name()))
                .findFirst();
    }

    void expectation() {
        if (cursor.before == cursor.statement) {
            offers.names(
                    program.queries().stream()
                            .map(Asked::name)
                            .filter(name -> !name.isEmpty())
                            .distinct()
                            .toList(),
                    CompletionItemKind.Event);
        } else if (cursor.follows(".")) {
            answer().ifPresent(this::fields);
        } else if (cursor.follows("=")) {
            switch (tokens.text(cursor.before - 1)) {
                case "verdict" ->
                    offers.names(
                            Arrays.stream(Verdict.values()).map(Verdict::word).toList(), CompletionItemKind.Value);
                case "exact", "unique" -> offers.names(List.of("true", "false"), CompletionItemKind.Value);
                case "law" -> offers.names(List.of("beta", "beta_mixture", "sample"), CompletionItemKind.Value);
                default -> offers.constants();
            }
        }
    }

    private Optional<Answer> answer() {
        String name = cursor.name(cursor.statement + 1);
        return program.queries().stream()
                .filter(asked -> asked.name().equals(name))
                .findFirst()
                .flatMap(asked -> revision.awaitAnswers().flatMap(answers -> answers.answer(asked)));
    }

    /** The fields that this answer has, under the path so far. */
    private void fields(Answer answer) {
        Object field = answer.fields();
        for (int i = cursor.statement + 3; i < cursor.before && field instanceof Map<?, ?> map; i += 2) {
            field = map.get(cursor.name(i));
        }
        if (field instanceof Map<?, ?> map) {
            offers.names(map.keySet().stream().map(Object::toString).toList(), CompletionItemKind.Field);
        }
    }
}
