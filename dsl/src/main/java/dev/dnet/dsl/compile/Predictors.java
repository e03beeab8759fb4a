package dev.dnet.dsl.compile;

import dev.dnet.dsl.ast.Bracketed;
import dev.dnet.dsl.ast.Chain;
import dev.dnet.dsl.ast.Expression;
import dev.dnet.dsl.ast.Indicator;
import dev.dnet.dsl.ast.LogitForm;
import dev.dnet.dsl.ast.Name;
import dev.dnet.dsl.ast.Negation;
import dev.dnet.dsl.ast.Predictor;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.TextLimits;
import dev.dnet.finding.Words;
import dev.dnet.model.Logit;
import dev.dnet.model.Logit.Term;
import dev.dnet.model.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Multiplies out a logit's predictors into terms, each a coefficient times some indicators. */
final class Predictors {
    private final Scope scope;
    private final Sheet sheet;
    private final Function<Name, Variable> parent;

    Predictors(Scope scope, Function<Name, Variable> parent) {
        this.scope = scope;
        this.sheet = scope.sheet();
        this.parent = parent;
    }

    List<Term> terms(LogitForm form, Variable child) {
        Map<Integer, Name> seen = new HashMap<>();
        List<Term> terms = new ArrayList<>();
        for (Predictor predictor : form.getPredictors()) {
            int state = scope.state(child, predictor.getState());
            Name first = seen.putIfAbsent(state, predictor.getState());
            if (first != null) {
                throw sheet.duplicate(
                        Span.of(predictor.getState()),
                        Span.of(first),
                        child.is(state) + " has two predictors",
                        "Keep one.");
            }
            terms.addAll(expand(predictor.getValue(), state));
        }
        if (seen.size() != child.size() - 1) {
            throw sheet.slip(
                    form,
                    "wrong-shape",
                    child + " has " + Words.count(child.size(), "state") + ", so its logit needs "
                            + Words.count(child.size() - 1, "predictor") + ", not " + seen.size(),
                    "Leave out exactly one state, which is the reference, and put ';' between the others.");
        }
        return terms;
    }

    private List<Term> expand(Expression syntax, int state) {
        if (syntax instanceof Indicator indicator) {
            Variable variable = parent.apply(indicator.getSetting().getVariable());
            int given = scope.state(variable, indicator.getSetting().getState());
            return List.of(new Term(state, 1, List.of(new Logit.Indicator(variable, given))));
        }
        if (syntax instanceof Bracketed bracketed) {
            return expand(bracketed.getInner(), state);
        }
        if (syntax instanceof Negation negation) {
            return divided(expand(negation.getOperand(), state), -1);
        }
        if (!(syntax instanceof Chain chain)) {
            return List.of(new Term(state, Arithmetic.finiteValue(scope, syntax), List.of()));
        }
        List<Term> result = new ArrayList<>(expand(chain.getOperands().get(0), state));
        for (int i = 0; i < chain.getOperators().size(); i++) {
            Expression operand = chain.getOperands().get(i + 1);
            switch (Arithmetic.operator(chain.getOperators().get(i))) {
                case ADD -> result.addAll(expand(operand, state));
                case SUBTRACT -> result.addAll(divided(expand(operand, state), -1));
                case MULTIPLY -> result = product(result, expand(operand, state), operand);
                case DIVIDE -> result = divided(result, Arithmetic.value(scope, operand));
            }
            requireFew(result.size(), operand);
        }
        return result;
    }

    private static List<Term> divided(List<Term> terms, double divisor) {
        return terms.stream()
                .map(term -> new Term(term.state(), term.coefficient() / divisor, term.indicators()))
                .toList();
    }

    private List<Term> product(List<Term> left, List<Term> right, Expression where) {
        requireFew((double) left.size() * right.size(), where);
        List<Term> terms = new ArrayList<>();
        for (Term a : left) {
            for (Term b : right) {
                List<Logit.Indicator> both = Stream.concat(a.indicators().stream(), b.indicators().stream())
                        .distinct()
                        .toList();
                // A variable cannot be in two states at once, so such a product is always zero.
                if (both.stream().map(Logit.Indicator::variable).distinct().count() == both.size()) {
                    terms.add(new Term(a.state(), a.coefficient() * b.coefficient(), both));
                }
            }
        }
        return terms;
    }

    private void requireFew(double terms, Expression where) {
        if (terms > TextLimits.LOGIT_TERMS) {
            throw sheet.slip(
                    where,
                    "limit",
                    "this predictor has more than " + Words.count(TextLimits.LOGIT_TERMS)
                            + " terms once multiplied out",
                    "Write it with fewer interactions, or as a table.");
        }
    }
}
