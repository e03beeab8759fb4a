package dev.dnet.dsl.compile;

import dev.dnet.dsl.ast.CoefficientsQuestion;
import dev.dnet.dsl.ast.CompareQuestion;
import dev.dnet.dsl.ast.CompatibilityQuestion;
import dev.dnet.dsl.ast.InteractionsQuestion;
import dev.dnet.dsl.ast.JointQuestion;
import dev.dnet.dsl.ast.MarginalsQuestion;
import dev.dnet.dsl.ast.MethodCall;
import dev.dnet.dsl.ast.MethodOption;
import dev.dnet.dsl.ast.MpeQuestion;
import dev.dnet.dsl.ast.Name;
import dev.dnet.dsl.ast.ProbabilityTerm;
import dev.dnet.dsl.ast.QueryStatement;
import dev.dnet.dsl.ast.ScoreQuestion;
import dev.dnet.dsl.ast.SensitivityQuestion;
import dev.dnet.dsl.ast.ValueQuestion;
import dev.dnet.dsl.format.Spacing;
import dev.dnet.dsl.program.Asked;
import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.program.Symbol;
import dev.dnet.dsl.syntax.ParsedFile;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.dsl.syntax.Tokens;
import dev.dnet.finding.Words;
import dev.dnet.io.csv.CsvCases;
import dev.dnet.model.Variable;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles a source's queries. Each stands alone: a broken one does not stop the others. */
final class Queries {
    private final Scope scope;
    private final Sheet sheet;
    private final Inputs inputs;
    private final Events events;
    private final Methods methods;
    private final Map<String, Span> names = new HashMap<>();

    Queries(Scope scope, Inputs inputs) {
        this.scope = scope;
        this.sheet = scope.sheet();
        this.inputs = inputs;
        this.events = new Events(scope);
        this.methods = new Methods(scope);
    }

    Set<String> names() {
        return names.keySet();
    }

    List<Asked> compile(ParsedFile file) {
        List<Asked> asked = new ArrayList<>();
        for (ParsedFile.Broken broken : file.broken()) {
            if (broken.isQuestion()) {
                Diagnostic error = Diagnostic.of(broken.error(), sheet.source());
                sheet.insist(error);
                if (broken.firstWord().equals("query")) {
                    asked.add(unparsed(broken.span(), error));
                }
            }
        }
        ModelStages.all(file, QueryStatement.class).forEach(statement -> asked.addAll(compile(statement)));
        asked.sort(Comparator.comparingInt(one -> one.location().span().start()));
        return asked;
    }

    private Asked unparsed(Span span, Diagnostic error) {
        Tokens tokens = sheet.tokens();
        int first = tokens.firstFrom(span.start());
        int end = tokens.firstFrom(span.end());
        boolean named = first + 2 < end && tokens.isLabel(first + 1) && tokens.is(first + 2, "=");
        String name = named ? Spelling.read(tokens.text(first + 1)) : "";
        if (named) {
            names.put(name, tokens.span(first + 1));
        }
        int from = first + (named ? 3 : 1);
        String text = Spacing.oneLine(tokens, tokens.span(from, Math.min(end, from + 100)));
        return new Asked(name, text, sheet.at(span), Map.of(), null, error);
    }

    private List<Asked> compile(QueryStatement statement) {
        String name = statement.getName() == null ? "" : Spelling.read(statement.getName());
        String text = Spacing.oneLine(sheet.tokens(), Span.of(statement.getQuestion()));
        Asked blank = new Asked(name, text, sheet.at(statement), Map.of(), null, null);
        Question question = sheet.attempt(statement, () -> {
            if (statement.getName() != null) {
                declare(statement.getName());
            }
            return question(statement.getQuestion());
        });
        if (question == null) {
            return List.of(blank.failed(sheet.lastFault()));
        }
        if (statement.getMethods().isEmpty()) {
            return List.of(blank.asking(Query.of(question), Map.of()));
        }
        List<Asked> each = new ArrayList<>();
        for (MethodCall call : statement.getMethods()) {
            Methods.Written written = sheet.attempt(call, () -> methods.compile(call));
            each.add(
                    written == null
                            ? blank.failed(sheet.lastFault())
                            : blank.asking(new Query(question, written.method()), written.options()));
        }
        return each;
    }

    private void declare(Name written) {
        String name = Declarations.newName(sheet, written, Symbol.Kind.QUERY);
        Span first = names.putIfAbsent(name, Span.of(written));
        if (first != null) {
            throw sheet.duplicate(Span.of(written), first, "two queries are named " + Words.name(name), "Rename one.");
        }
    }

    private Question question(dev.dnet.dsl.ast.Question syntax) {
        if (syntax instanceof ValueQuestion value) {
            return value.getValue() instanceof ProbabilityTerm term
                    ? events.question(term)
                    : new Arithmetic(scope, events::number).translate(value.getValue());
        }
        if (syntax instanceof JointQuestion) {
            return new Question.Joint();
        }
        if (syntax instanceof MarginalsQuestion marginals) {
            return new Question.Marginals(events.evidence(marginals.getEvidence()));
        }
        if (syntax instanceof MpeQuestion mpe) {
            return new Question.Mpe(events.evidence(mpe.getEvidence()));
        }
        if (syntax instanceof CompatibilityQuestion) {
            return new Question.Compatibility();
        }
        if (syntax instanceof InteractionsQuestion) {
            return new Question.Interactions();
        }
        if (syntax instanceof CompareQuestion compare) {
            return new Question.Compare(compare.getMethods().stream()
                    .map(call -> methods.compile(call).method())
                    .toList());
        }
        if (syntax instanceof SensitivityQuestion sensitivity) {
            return new Question.Sensitivity(new Arithmetic(scope, events::number).translate(sensitivity.getValue()));
        }
        if (syntax instanceof CoefficientsQuestion coefficients) {
            return new Question.Coefficients(scope.variable(coefficients.getVariable()));
        }
        return score((ScoreQuestion) syntax);
    }

    private Question score(ScoreQuestion score) {
        Variable target = null;
        String weight = null;
        Name encoding = null;
        for (MethodOption option : score.getOptions()) {
            String key = sheet.oneOf(option.getName(), "an option of score", List.of("target", "weight", "encoding"));
            if (option.isList()) {
                throw sheet.slip(option, "bad-option", key + " cannot be a list", "Give one name.");
            }
            Name value = option.getValues().get(0);
            switch (key) {
                case "target" -> target = scope.variable(value);
                case "weight" -> weight = Spelling.read(value);
                default -> encoding = value;
            }
        }
        Stamp file = inputs.find(sheet, score.getPath(), encoding);
        if (scope.declared().incomplete || !scope.declared().allVariablesAreSound()) {
            throw Slip.alreadyReported();
        }
        List<Variable> variables = List.copyOf(scope.declared().variables.values());
        CsvCases cases = CsvCases.open(file.file(), variables, weight);
        String usual = weight == null ? usualWeight(cases.csv().header()) : null;
        return new Question.Score(usual == null ? cases : CsvCases.of(cases.csv(), variables, usual), target);
    }

    /** The column that counts cases in the model's own data, if a held-out file has it too. */
    private @Nullable String usualWeight(List<String> header) {
        return scope.declared().data.stream()
                .flatMap(source -> Stream.ofNullable(source instanceof DataSource.File file ? file.weight() : null))
                .filter(weight -> header.stream().anyMatch(weight::equalsIgnoreCase))
                .findFirst()
                .orElse(null);
    }
}
