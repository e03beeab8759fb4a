package dev.dnet.dsl.compile;

import dev.dnet.dsl.ast.Cause;
import dev.dnet.dsl.ast.ConditionalHead;
import dev.dnet.dsl.ast.ConditionalStatement;
import dev.dnet.dsl.ast.FitForm;
import dev.dnet.dsl.ast.Form;
import dev.dnet.dsl.ast.LogitForm;
import dev.dnet.dsl.ast.Name;
import dev.dnet.dsl.ast.NoisyOrForm;
import dev.dnet.dsl.ast.ObservedForm;
import dev.dnet.dsl.ast.TableForm;
import dev.dnet.dsl.program.Symbol;
import dev.dnet.dsl.program.WrittenTable;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.model.Definition;
import dev.dnet.model.Dirichlet;
import dev.dnet.model.Learned;
import dev.dnet.model.Logit;
import dev.dnet.model.NoisyOr;
import dev.dnet.model.Observed;
import dev.dnet.model.Regression;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Compiles the statements that start with {@code p}. */
final class Conditionals {
    private final Scope scope;
    private final Sheet sheet;
    private final Declared declared;

    Conditionals(Scope scope) {
        this.scope = scope;
        this.sheet = scope.sheet();
        this.declared = scope.declared();
    }

    void define(ConditionalStatement statement) {
        ConditionalHead head = statement.getHead();
        Form form = statement.getForm();
        List<Variable> named = scope.variables(Stream.concat(head.getChildren().stream(), head.getParents().stream())
                .toList());
        List<Variable> children = named.subList(0, head.getChildren().size());
        List<Variable> parents =
                head.isAllOthers() ? othersThan(children) : named.subList(children.size(), named.size());
        children.forEach(child -> claim(child, statement));
        if (form instanceof ObservedForm) {
            if (!parents.isEmpty()) {
                throw sheet.slip(
                        head,
                        "misplaced",
                        "observed variables are roots, and have no parents",
                        "List them all before the '|', and remove it.");
            }
            children.forEach(child -> declared.definitions.put(child.name(), new Observed(child, children)));
        } else if (children.size() > 1) {
            throw sheet.slip(
                    head,
                    "misplaced",
                    "a conditional is for one variable",
                    "Give each its own. Only '= observed' takes several, and a question starts with query.");
        } else {
            declared.definitions.put(children.get(0).name(), definition(form, children.get(0), parents));
        }
    }

    private List<Variable> othersThan(List<Variable> children) {
        if (declared.incomplete || !declared.allVariablesAreSound()) {
            throw Slip.alreadyReported();
        }
        return declared.variables.values().stream()
                .filter(variable -> !children.contains(variable))
                .toList();
    }

    private void claim(Variable child, ConditionalStatement statement) {
        Place place = new Place.Head(child.name());
        Span head = Span.of(statement.getHead());
        if (!declared.replaceable.remove(child.name())) {
            sheet.map().span(place).ifPresent(first -> {
                throw new Slip(sheet.error(head, "duplicate-conditional", child + " has two conditionals", "Keep one.")
                        .seeAlso(sheet.at(first), "the first is here"));
            });
        }
        sheet.map().put(place, head);
        sheet.map().putConditional(child.name(), Span.of(statement));
    }

    private Definition definition(Form form, Variable child, List<Variable> parents) {
        if (form instanceof TableForm table) {
            return table(table, child, parents);
        }
        if (form instanceof LogitForm logit) {
            return new Logit(
                    child, parents, new Predictors(scope, name -> parent(name, child, parents)).terms(logit, child));
        }
        if (form instanceof NoisyOrForm noisyOr) {
            return noisyOr(noisyOr, child, parents);
        }
        return form instanceof FitForm fit ? fit(fit, child, parents) : new Learned(child, parents);
    }

    private Definition table(TableForm form, Variable child, List<Variable> parents) {
        String kind = sheet.oneOf(form.getKind(), "a kind of table", List.of("table", "weights", "dirichlet"));
        WrittenTable table = new TableReader(scope, form, child, parents).read(kind);
        return switch (kind) {
            case "table" -> Table.of(child, parents, table.cells(), table.places());
            case "weights" -> Table.ofWeights(child, parents, table.cells(), table.places());
            default -> new Dirichlet(child, parents, table.cells());
        };
    }

    private NoisyOr noisyOr(NoisyOrForm form, Variable child, List<Variable> parents) {
        int caused = scope.state(child, form.getState());
        List<NoisyOr.Cause> causes = new ArrayList<>();
        Map<String, Span> seen = new HashMap<>();
        double leak = 0;
        for (Cause cause : form.getCauses()) {
            double strength = Arithmetic.finiteValue(scope, cause.getStrength());
            String what = "the leak";
            if (cause.getState() != null) {
                Variable parent = parent(cause.getVariable(), child, parents);
                int state = scope.state(parent, cause.getState());
                causes.add(new NoisyOr.Cause(parent, state, strength));
                what = parent.is(state);
            } else if (Spelling.read(cause.getVariable()).equals("leak")) {
                sheet.use(cause.getVariable(), Symbol.of(Symbol.Kind.BUILTIN, "leak"));
                leak = strength;
            } else {
                throw sheet.slip(
                        cause,
                        "syntax",
                        "this cause names no state",
                        "Write Parent = state: probability, or leak: probability.");
            }
            Span first = seen.putIfAbsent(what, Span.of(cause));
            if (first != null) {
                throw sheet.duplicate(Span.of(cause), first, what + " is given twice", "Keep one.");
            }
        }
        return new NoisyOr(child, parents, caused, causes, leak);
    }

    private Regression fit(FitForm form, Variable child, List<Variable> parents) {
        String link = sheet.oneOf(form.getFamily(), "a kind of fit", List.of("logistic", "ordinal"));
        String selection = form.getCriterion() == null
                ? "none"
                : sheet.oneOf(form.getCriterion(), "a criterion", List.of("aic", "bic"));
        return new Regression(
                child,
                parents,
                Regression.Link.valueOf(link.toUpperCase(Locale.ROOT)),
                Regression.Selection.valueOf(selection.toUpperCase(Locale.ROOT)),
                form.getKept().stream()
                        .map(name -> parent(name, child, parents))
                        .toList());
    }

    private Variable parent(Name name, Variable child, List<Variable> parents) {
        Variable variable = scope.variable(name);
        if (!parents.contains(variable)) {
            throw sheet.slip(
                    name,
                    "not-a-parent",
                    variable + " is not a parent in " + Definition.label(child, parents),
                    variable.equals(child)
                            ? "A variable cannot predict itself."
                            : "List " + Words.name(variable.name()) + " after the '|'.");
        }
        return variable;
    }
}
