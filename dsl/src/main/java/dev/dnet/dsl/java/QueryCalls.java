package dev.dnet.dsl.java;

import static dev.dnet.dsl.java.JavaText.call;
import static dev.dnet.dsl.java.JavaText.string;

import dev.dnet.model.Variable;
import dev.dnet.query.Event;
import dev.dnet.query.Evidence;
import dev.dnet.query.Expression;
import dev.dnet.query.Intervention;
import dev.dnet.query.Likelihood;
import dev.dnet.query.Method;
import dev.dnet.query.Probability;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import java.util.ArrayList;
import java.util.List;

/** The calls that build a query. */
final class QueryCalls {
    private final JavaText java;
    private final ModelCalls model;

    QueryCalls(JavaText java, ModelCalls model) {
        this.java = java;
        this.model = model;
    }

    String query(Query query) {
        String asked = call(java.type(Query.class) + ".of", question(query.question()));
        Method method = query.method();
        return method == null ? asked : asked + "\n" + JavaText.indent(".using(" + method(method) + ")", 8);
    }

    private String method(Method method) {
        StringBuilder text = new StringBuilder(java.type(Method.class) + ".of(" + string(method.name()) + ")");
        method.options().forEach((name, value) -> text.append(".with(" + string(name) + ", " + value(value) + ")"));
        return text.toString();
    }

    private String value(Object value) {
        if (value instanceof List<?> names) {
            return java.list(
                    String.class,
                    names.stream().map(name -> string(name.toString())).toList());
        }
        if (value instanceof Long whole) {
            return whole + (whole == whole.intValue() ? "" : "L");
        }
        return value instanceof Double number ? number.toString() : string(value.toString());
    }

    private String question(Question question) {
        Class<?> type = question.getClass();
        if (question instanceof Expression expression) {
            return expression(expression);
        } else if (question instanceof Question.Distribution table) {
            return model.create(
                    type,
                    model.variables(table.targets()),
                    evidence(Event.class, table.events()),
                    model.variables(table.given()),
                    evidence(Evidence.class, table.evidence()));
        } else if (question instanceof Question.Marginals marginals) {
            return model.create(type, evidence(Evidence.class, marginals.evidence()));
        } else if (question instanceof Question.Mpe mpe) {
            return model.create(type, evidence(Evidence.class, mpe.evidence()));
        } else if (question instanceof Question.Compare compare) {
            return model.create(
                    type,
                    java.list(
                            Method.class,
                            compare.methods().stream().map(this::method).toList()));
        } else if (question instanceof Question.Sensitivity sensitivity) {
            return model.create(type, expression(sensitivity.expression()));
        } else if (question instanceof Question.Coefficients coefficients) {
            return model.create(type, model.variable(coefficients.variable()));
        } else if (question instanceof Question.Score score) {
            Variable target = score.target();
            return model.create(type, model.cases(score.cases()), target == null ? "null" : model.variable(target));
        }
        return model.create(type);
    }

    private String expression(Expression expression) {
        Class<?> type = expression.getClass();
        if (expression instanceof Probability probability) {
            return model.create(
                    type,
                    evidence(Event.class, probability.events()),
                    evidence(Evidence.class, probability.evidence()));
        } else if (expression instanceof Expression.Binary binary) {
            return model.create(
                    type, java.constant(binary.operator()), operand(binary.left()), operand(binary.right()));
        } else if (expression instanceof Expression.Call function) {
            return model.create(type, java.constant(function.function()), operand(function.argument()));
        }
        return model.create(type, JavaText.number(((Expression.Constant) expression).value()));
    }

    /** A long operand gets a method of its own, so that a long sum is not one deep expression. */
    private String operand(Expression expression) {
        String text = expression(expression);
        return text.length() < JavaText.METHOD_SIZE / 4
                ? text
                : java.method(java.type(Expression.class), "operand", text);
    }

    private String evidence(Class<?> element, List<? extends Evidence> items) {
        return java.list(element, items.stream().map(this::evidence).toList());
    }

    private String evidence(Evidence item) {
        Variable variable = item.variable();
        List<String> arguments = new ArrayList<>(List.of(model.variable(variable)));
        if (item instanceof Event event) {
            event.states()
                    .forEach(state -> arguments.add(string(variable.states().get(state))));
            return call(java.type(Event.class) + (event.states().size() == 1 ? ".is" : ".in"), arguments);
        }
        if (item instanceof Intervention intervention) {
            arguments.add(string(variable.states().get(intervention.state())));
            return call(java.type(Intervention.class) + ".of", arguments);
        }
        return model.create(Likelihood.class, arguments.get(0), java.array(item.weights(), variable.size()));
    }
}
