package dev.dnet;

import dev.dnet.answer.Answer;
import dev.dnet.answer.Result;
import dev.dnet.bayes.BayesianNetworks;
import dev.dnet.bayes.Predictions;
import dev.dnet.bayes.engine.Network;
import dev.dnet.bayes.engine.Sampler;
import dev.dnet.dependency.DependencyNetworks;
import dev.dnet.estimate.Estimates;
import dev.dnet.estimate.Family;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.model.Cases;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.query.Method;
import dev.dnet.query.MethodSpec;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import dev.dnet.run.Budget;
import dev.dnet.run.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The library's entry point: checks a model and answers queries on it. */
public final class Dnet {
    private Dnet() {}

    /** Everything that there is to say about a model. This reads its data and makes its fits. */
    public static List<Finding> check(Model model, Options options) {
        Budget budget = new Budget(options);
        List<Finding> findings = new ArrayList<>();
        try {
            findings.addAll(Estimates.of(model, budget).findings());
            findings.addAll(
                    model.kind() == Model.Kind.BAYESIAN
                            ? BayesianNetworks.check(model, budget)
                            : DependencyNetworks.check(model, budget));
        } catch (DnetException fault) {
            findings.add(fault.finding());
        }
        return findings;
    }

    public static Answer answer(Model model, Question question) {
        return answer(model, Query.of(question), Options.defaults());
    }

    /** Answers a query. One that cannot be answered gives a {@link Result.Failure} rather than an exception. */
    public static Answer answer(Model model, Query query, Options options) {
        Budget budget = new Budget(options);
        Method method = query.method();
        try {
            if (method != null) {
                requireSuited(model, method);
            }
            if (query.question() instanceof Question.Compare compare) {
                compare.methods().forEach(compared -> requireSuited(model, compared));
            }
            if (query.question() instanceof Question.Coefficients asked) {
                return coefficients(model, asked.variable(), budget);
            }
            return model.kind() == Model.Kind.BAYESIAN
                    ? BayesianNetworks.answer(model, query, budget)
                    : DependencyNetworks.answer(model, query, budget);
        } catch (DnetException fault) {
            return Answer.of(
                    method == null ? "none" : method.name(), new Result.Failure(fault.reason(), fault.finding()));
        }
    }

    /** Cases drawn from the model's joint, at its posterior mean tables. */
    public static Cases sample(Model model, long rows, Options options) {
        Budget budget = new Budget(options);
        return model.kind() == Model.Kind.BAYESIAN
                ? new Sampler(Network.of(model, budget), rows, budget)
                : DependencyNetworks.sample(model, rows, budget);
    }

    /**
     * A function, for one thread, from a case with the given columns to the target's distribution. It throws a {@link
     * DnetException} for an impossible case.
     */
    public static Function<int[], double[]> predictor(
            Model model, List<Variable> columns, Variable target, Options options) {
        Budget budget = new Budget(options);
        return model.kind() == Model.Kind.BAYESIAN
                ? new Predictions(model, columns, target, budget)::distribution
                : DependencyNetworks.predictor(model, columns, target, budget);
    }

    private static Answer coefficients(Model model, Variable variable, Budget budget) {
        if (Estimates.of(model, budget).families().get(model.indexOf(variable)) instanceof Family.Fitted fitted) {
            return Answer.of("fit", fitted.fit().coefficients());
        }
        throw new DnetException(Finding.error(
                "not-fitted",
                variable + " has no fitted conditional",
                "Write p(" + variable + " | ...) = fit logistic."));
    }

    private static void requireSuited(Model model, Method method) {
        if (method.spec().network() != model.kind()) {
            List<String> suited = MethodSpec.ALL.stream()
                    .filter(spec -> spec.network() == model.kind())
                    .map(MethodSpec::name)
                    .toList();
            String kind = model.kind() == Model.Kind.BAYESIAN ? "Bayesian" : "dependency";
            throw new DnetException(Finding.error(
                    "wrong-network",
                    method.name() + " is not a method for a " + kind + " network",
                    "Its methods are " + Words.and(suited) + "."));
        }
    }
}
