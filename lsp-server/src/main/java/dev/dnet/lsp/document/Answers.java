package dev.dnet.lsp.document;

import dev.dnet.answer.Answer;
import dev.dnet.dsl.program.Asked;
import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.run.Outcome;
import dev.dnet.dsl.run.Runner;
import dev.dnet.model.Model;
import dev.dnet.query.Evidence;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import dev.dnet.run.Options;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;

/** The answers on one model. They outlive edits that leave the model as it is, and no other edit. */
public final class Answers {
    /** How long a query may run without having been asked to. */
    private static final long ALLOWANCE_NANOS = 1_500_000_000L;

    private static final String MARGINALS = "";

    private final Model model;
    private final Map<String, Answer> answered = new ConcurrentHashMap<>();
    private final Set<String> waiting = ConcurrentHashMap.newKeySet();
    private final Map<String, AtomicBoolean> running = new ConcurrentHashMap<>();
    private volatile boolean abandoned;

    /** Where a query stands. */
    public enum State {
        /** It is about to be tried, or cannot be asked. */
        PENDING,
        /** It is long, and waits to be run. */
        WAITING,
        RUNNING,
        ANSWERED
    }

    Answers(Model model) {
        this.model = model;
    }

    /** One core is left for checking what is typed meanwhile. */
    public static Options options(BooleanSupplier cancelled) {
        Options all = Options.defaults();
        return all.withThreads(Math.max(1, all.threads() - 1)).withCancellation(cancelled);
    }

    /** What identifies a query from one revision to the next. */
    public static String key(Asked asked) {
        Query query = asked.query();
        return asked.text() + (query == null || query.method() == null ? "" : " using " + query.method());
    }

    boolean isFor(Model other) {
        return model.equals(other);
    }

    public State state(Asked asked) {
        String key = key(asked);
        if (asked.query() == null) {
            return State.PENDING;
        }
        if (answered.containsKey(key)) {
            return State.ANSWERED;
        }
        return running.containsKey(key) ? State.RUNNING : waiting.contains(key) ? State.WAITING : State.PENDING;
    }

    public Optional<Answer> answer(Asked asked) {
        return asked.query() == null ? Optional.empty() : Optional.ofNullable(answered.get(key(asked)));
    }

    List<Outcome> outcomes(Program program) {
        return program.queries().stream()
                .flatMap(asked -> answer(asked).map(answer -> Runner.outcome(program, asked, answer, 0)).stream())
                .toList();
    }

    /** Each variable's distribution given the evidence, unless that takes long. */
    public Optional<Answer> marginals(List<Evidence> evidence) {
        Query query = Query.of(new Question.Marginals(evidence));
        if (!evidence.isEmpty()) {
            return briefly(query, () -> false);
        }
        tryBriefly(MARGINALS, query, () -> false);
        return Optional.ofNullable(answered.get(MARGINALS));
    }

    /** Answers a query if that is quick, and otherwise leaves it waiting. */
    void tryBriefly(Asked asked, BooleanSupplier interrupted) {
        Query query = asked.query();
        if (query != null && state(asked) == State.PENDING) {
            tryBriefly(key(asked), query, interrupted);
        }
    }

    private void tryBriefly(String key, Query query, BooleanSupplier interrupted) {
        if (!answered.containsKey(key) && !waiting.contains(key)) {
            briefly(query, interrupted).ifPresentOrElse(answer -> answered.put(key, answer), () -> {
                if (!interrupted.getAsBoolean()) {
                    waiting.add(key);
                }
            });
        }
    }

    private Optional<Answer> briefly(Query query, BooleanSupplier interrupted) {
        long deadline = System.nanoTime() + ALLOWANCE_NANOS;
        return compute(
                query, options(() -> abandoned || interrupted.getAsBoolean() || System.nanoTime() - deadline > 0));
    }

    /** Marks a query as running, unless it already is. */
    boolean start(Asked asked) {
        return asked.query() != null && running.putIfAbsent(key(asked), new AtomicBoolean()) == null;
    }

    /** Runs a query that was started, until it ends or is cancelled. */
    void finish(Asked asked, DoubleConsumer progress) {
        String key = key(asked);
        AtomicBoolean cancelled = Objects.requireNonNull(running.get(key));
        try {
            waiting.add(key);
            compute(
                            Objects.requireNonNull(asked.query()),
                            options(() -> abandoned || cancelled.get()).withProgress(progress))
                    .ifPresent(answer -> answered.put(key, answer));
        } finally {
            running.remove(key);
        }
    }

    void cancel(String key) {
        Optional.ofNullable(running.get(key)).ifPresent(flag -> flag.set(true));
    }

    /** Forgets, and stops, every query that a program no longer has. */
    void keepOnly(Program program) {
        Set<String> keys = program.queries().stream().map(Answers::key).collect(Collectors.toSet());
        answered.keySet().removeIf(key -> !keys.contains(key) && !key.equals(MARGINALS));
        waiting.removeIf(key -> !keys.contains(key) && !key.equals(MARGINALS));
        running.keySet().stream().filter(key -> !keys.contains(key)).forEach(this::cancel);
    }

    void abandon() {
        abandoned = true;
    }

    private Optional<Answer> compute(Query query, Options options) {
        try {
            return Optional.of(Runner.ask(model, query, options));
        } catch (CancellationException e) {
            return Optional.empty();
        }
    }
}
