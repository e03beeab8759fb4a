package dev.dnet.dsl.compile;

import dev.dnet.dsl.ast.Bracketed;
import dev.dnet.dsl.ast.Call;
import dev.dnet.dsl.ast.Chain;
import dev.dnet.dsl.ast.ConstantReference;
import dev.dnet.dsl.ast.Negation;
import dev.dnet.dsl.ast.NumberLiteral;
import dev.dnet.dsl.ast.ProbabilityTerm;
import dev.dnet.dsl.syntax.TextLimits;
import dev.dnet.finding.Words;
import dev.dnet.query.Expression;
import dev.dnet.query.Expression.Constant;
import dev.dnet.query.Expression.Operator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Turns arithmetic into the runtime's expressions, working out whatever is constant. */
final class Arithmetic {
    private static final List<String> FUNCTIONS = List.of("log", "exp", "sqrt", "odds");

    private final Scope scope;
    private final Sheet sheet;
    private final Function<ProbabilityTerm, Expression> probability;
    private int terms;

    Arithmetic(Scope scope, Function<ProbabilityTerm, Expression> probability) {
        this.scope = scope;
        this.sheet = scope.sheet();
        this.probability = probability;
    }

    /** The value of arithmetic that may hold no probability. It may be infinite or undefined. */
    static double value(Scope scope, dev.dnet.dsl.ast.Expression syntax) {
        Expression value = new Arithmetic(scope, term -> {
                    throw scope.sheet()
                            .slip(term, "misplaced", "a probability can only stand in a query", "Write a number here.");
                })
                .translate(syntax);
        return ((Constant) value).value();
    }

    static double finiteValue(Scope scope, dev.dnet.dsl.ast.Expression syntax) {
        double value = value(scope, syntax);
        if (!Double.isFinite(value)) {
            throw scope.sheet()
                    .slip(
                            syntax,
                            "bad-number",
                            "this is " + Words.number(value) + ", and a finite number is needed",
                            "Look for a division by zero, or the log or root of a number that has none.");
        }
        return value;
    }

    static Operator operator(String symbol) {
        return switch (symbol) {
            case "+" -> Operator.ADD;
            case "-" -> Operator.SUBTRACT;
            case "*" -> Operator.MULTIPLY;
            default -> Operator.DIVIDE;
        };
    }

    Expression translate(dev.dnet.dsl.ast.Expression syntax) {
        if (syntax instanceof NumberLiteral literal) {
            return new Constant(Double.parseDouble(literal.getText()));
        }
        if (syntax instanceof ConstantReference reference) {
            return new Constant(scope.constant(reference.getName()));
        }
        if (syntax instanceof Bracketed bracketed) {
            return translate(bracketed.getInner());
        }
        if (syntax instanceof Negation negation) {
            return apply(Expression.Function.NEGATE, translate(negation.getOperand()));
        }
        if (syntax instanceof Call call) {
            return call(call);
        }
        if (syntax instanceof Chain chain) {
            return chain(chain);
        }
        if (syntax instanceof ProbabilityTerm term) {
            return probability.apply(term);
        }
        throw sheet.slip(
                syntax,
                "misplaced",
                "an indicator can only be added to, or multiplied into, the terms of a logit",
                "In a query, write p(X = x). In a logit, keep it out of functions and denominators.");
    }

    private Expression call(Call call) {
        if (call.getFunction().getText().equals("P")) {
            throw sheet.slip(call.getFunction(), "unknown-name", "P is not a function", "Write p in lower case.");
        }
        String name = sheet.oneOf(call.getFunction(), "a function", FUNCTIONS);
        return apply(Expression.Function.valueOf(name.toUpperCase(Locale.ROOT)), translate(call.getArgument()));
    }

    private Expression chain(Chain chain) {
        Expression result = translate(chain.getOperands().get(0));
        for (int i = 0; i < chain.getOperators().size(); i++) {
            Operator operator = operator(chain.getOperators().get(i));
            Expression next = translate(chain.getOperands().get(i + 1));
            if (result instanceof Constant left && next instanceof Constant right) {
                result = new Constant(operator.apply(left.value(), right.value()));
            } else if (++terms < TextLimits.QUERY_TERMS) {
                result = new Expression.Binary(operator, result, next);
            } else {
                throw sheet.slip(
                        chain.getOperands().get(i + 1),
                        "limit",
                        "this query has more than " + Words.count(TextLimits.QUERY_TERMS) + " terms",
                        "Ask for a table, or sum over states with 'in'.");
            }
        }
        return result;
    }

    private static Expression apply(Expression.Function function, Expression argument) {
        return argument instanceof Constant constant
                ? new Constant(function.apply(constant.value()))
                : new Expression.Call(function, argument);
    }
}
