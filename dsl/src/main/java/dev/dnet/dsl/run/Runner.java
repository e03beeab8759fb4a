package dev.dnet.dsl.run;

import dev.dnet.Dnet;
import dev.dnet.answer.Answer;
import dev.dnet.answer.Result;
import dev.dnet.dsl.program.Asked;
import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.program.Expectation;
import dev.dnet.dsl.program.Location;
import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.model.Model;
import dev.dnet.query.Method;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import dev.dnet.run.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Hands a program to the runtime, and places what comes back in the text. */
public final class Runner {
    private Runner() {}

    /** Checks the model and answers every query. */
    public static Run run(Program program, Options options) {
        return answer(checkModel(program, options), asked -> true, options);
    }

    /** Checks the model, and answers only the queries that must be: those with an {@code expect}, or a wrong method. */
    public static Run check(Program program, Options options) {
        return answer(
                checkModel(program, options),
                asked -> !expectations(program, asked).isEmpty() || hasWrongMethod(program, asked),
                options);
    }

    /** Checks the model alone. This reads its data and makes its fits. */
    public static Run checkModel(Program program, Options options) {
        List<Diagnostic> diagnostics = new ArrayList<>(program.diagnostics());
        Model model = program.model();
        List<Diagnostic> found = model == null
                ? List.of()
                : Dnet.check(model, options).stream().map(program.map()::locate).toList();
        diagnostics.addAll(found);
        boolean sound = model != null && found.stream().noneMatch(Diagnostic::isError);
        return new Run(program, options.seed(), List.copyOf(diagnostics), sound, List.of());
    }

    private static Run answer(Run checked, Predicate<Asked> wanted, Options options) {
        return !checked.sound()
                ? checked
                : checked.with(checked.program().queries().stream()
                        .filter(wanted)
                        .map(asked -> answer(checked.program(), asked, options))
                        .toList());
    }

    /** Answers one query of a program whose model is sound. */
    public static Outcome answer(Program program, Asked asked, Options options) {
        Query query = asked.query();
        if (query == null) {
            Diagnostic fault = asked.fault();
            Finding why = fault != null
                    ? fault.finding()
                    : Finding.error("unknown-name", "this query rests on a statement that has an error", "");
            return new Outcome(asked, failure(DnetException.Reason.INVALID, "none", why), List.of(), 0);
        }
        long start = System.nanoTime();
        Answer answer = ask(Objects.requireNonNull(program.model()), query, options);
        return outcome(program, asked, answer, (System.nanoTime() - start) / 1e9);
    }

    /** Places an answer's findings in a program's text, and tests the {@code expect} statements on it. */
    public static Outcome outcome(Program program, Asked asked, Answer answer, double seconds) {
        List<Diagnostic> diagnostics = new ArrayList<>();
        answer.findings().forEach(finding -> diagnostics.add(locate(program, asked, finding)));
        if (answer.result() instanceof Result.Failure failure) {
            diagnostics.add(locate(program, asked, failure.finding()));
        } else {
            expectations(program, asked)
                    .forEach(expectation -> FieldCheck.failure(expectation, answer)
                            .ifPresent(finding -> diagnostics.add(new Diagnostic(finding, expectation.location()))));
        }
        return new Outcome(asked, answer, List.copyOf(diagnostics), seconds);
    }

    /** Asks the runtime. Nothing but cancellation is thrown, so that one query cannot stop the others. */
    public static Answer ask(Model model, Query query, Options options) {
        try {
            return Dnet.answer(model, query, options);
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            Method method = query.method();
            return failure(
                    e instanceof OutOfMemoryError ? DnetException.Reason.OVER_BUDGET : DnetException.Reason.UNRELIABLE,
                    method == null ? "none" : method.name(),
                    Crashes.explain(e));
        }
    }

    private static Answer failure(DnetException.Reason reason, String method, Finding finding) {
        return Answer.of(method, new Result.Failure(reason, finding));
    }

    /** A query's finding goes on the query, or on the option at fault. Its places in the model become links. */
    private static Diagnostic locate(Program program, Asked asked, Finding finding) {
        Location query = asked.location();
        List<Diagnostic.Related> related = new ArrayList<>();
        for (Place place : finding.places()) {
            Span option = place instanceof Place.Option named ? asked.options().get(named.name()) : null;
            if (option != null) {
                query = new Location(query.source(), option);
            }
            program.map()
                    .span(place)
                    .filter(span -> !(place instanceof Place.InFile))
                    .ifPresent(span ->
                            related.add(new Diagnostic.Related(new Location(program.source(), span), "see here")));
        }
        related.addAll(program.map().locate(finding).related());
        return new Diagnostic(
                finding, List.of(query), related.stream().distinct().toList(), List.of());
    }

    private static List<Expectation> expectations(Program program, Asked asked) {
        return program.expectations().getOrDefault(asked.name(), List.of());
    }

    private static boolean hasWrongMethod(Program program, Asked asked) {
        Query query = asked.query();
        if (query == null) {
            return false;
        }
        List<Method> compared = query.question() instanceof Question.Compare compare ? compare.methods() : List.of();
        return Stream.concat(Stream.ofNullable(query.method()), compared.stream())
                .anyMatch(method -> method.spec().network() != program.kind());
    }
}
