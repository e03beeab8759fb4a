package dev.dnet.dsl.java;

import static dev.dnet.dsl.java.JavaText.call;
import static dev.dnet.dsl.java.JavaText.number;
import static dev.dnet.dsl.java.JavaText.string;

import dev.dnet.io.InputFile;
import dev.dnet.io.csv.CsvCases;
import dev.dnet.model.Cases;
import dev.dnet.model.CrossTab;
import dev.dnet.model.Definition;
import dev.dnet.model.Dirichlet;
import dev.dnet.model.Learned;
import dev.dnet.model.Logit;
import dev.dnet.model.Model;
import dev.dnet.model.NoisyOr;
import dev.dnet.model.Observed;
import dev.dnet.model.Prior;
import dev.dnet.model.Regression;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The calls that build a model. */
final class ModelCalls {
    private final JavaText java;
    private final Model model;
    private final Map<Variable, String> references = new HashMap<>();
    private final List<String> fields = new ArrayList<>();

    ModelCalls(JavaText java, Model model) {
        this.java = java;
        this.model = model;
        String type = java.type(Variable.class);
        List<String> made = model.variables().stream().map(this::make).toList();
        if (made.stream().mapToLong(String::length).sum() <= 2 * JavaText.METHOD_SIZE) {
            for (int i = 0; i < made.size(); i++) {
                Variable variable = model.variables().get(i);
                String name = java.unique(
                        String.join("_", JavaText.words(variable.name())).toUpperCase(Locale.ROOT));
                references.put(variable, name);
                fields.add("public static final " + type + " " + name + " = " + made.get(i) + ";");
            }
            fields.add("public static final List<Variable> VARIABLES = " + variables(model.variables()) + ";");
        } else {
            model.variables()
                    .forEach(variable -> references.put(variable, "BY_NAME.get(" + string(variable.name()) + ")"));
            fields.add("public static final List<Variable> VARIABLES = " + java.list(Variable.class, made) + ";");
            fields.add("public static final " + java.type(Map.class) + "<String, Variable> BY_NAME =\n"
                    + "        VARIABLES.stream().collect(" + java.type(Collectors.class)
                    + ".toMap(Variable::name, variable -> variable));");
        }
    }

    List<String> fields() {
        return fields;
    }

    String variable(Variable variable) {
        return Objects.requireNonNull(references.get(variable));
    }

    String variables(List<Variable> variables) {
        return java.list(Variable.class, variables.stream().map(this::variable).toList());
    }

    String state(Variable variable, int state) {
        return variable(variable) + ".indexOf(" + string(variable.states().get(state)) + ")";
    }

    String model() {
        List<String> steps = new ArrayList<>(List.of(".variables(VARIABLES)"));
        List<String> definitions = model.definitions().stream()
                .map(definition -> java.method(
                        java.type(Definition.class),
                        "p" + JavaText.capitalised(definition.child().name()),
                        definition(definition)))
                .toList();
        steps.add(".define(" + java.list(Definition.class, definitions) + ")");
        Prior prior = model.prior();
        if (prior.kind() != Prior.Kind.K2) {
            steps.add(".prior(" + java.type(Prior.class) + "."
                    + prior.kind().name().toLowerCase(Locale.ROOT) + "(" + number(prior.size()) + "))");
        }
        model.data().sources().forEach(source -> steps.add(".data(" + cases(source) + ")"));
        steps.add(".build()");
        return java.type(Model.class)
                + (model.kind() == Model.Kind.BAYESIAN ? ".bayesianNetwork(" : ".dependencyNetwork(")
                + string(model.name()) + ")\n" + JavaText.indent(String.join("\n", steps), 8);
    }

    String cases(Cases cases) {
        return java.method(
                java.type(Cases.class),
                "cases",
                cases instanceof CrossTab table ? counts(table) : csv((CsvCases) cases));
    }

    private String counts(CrossTab table) {
        int width = table.columns().get(table.columns().size() - 1).size();
        return call("new " + java.type(CrossTab.class), variables(table.columns()), java.array(table.counts(), width));
    }

    private String csv(CsvCases cases) {
        InputFile file = cases.csv().file();
        Charset encoding = file.encoding();
        String path = java.type(Path.class) + ".of("
                + string(file.path().toAbsolutePath().toString()) + ")";
        return call(
                java.type(CsvCases.class) + ".open",
                java.type(InputFile.class) + ".of(" + path + (encoding == null ? "" : ", " + string(encoding.name()))
                        + ")",
                "VARIABLES",
                cases.weightPosition() < 0
                        ? "null"
                        : string(cases.csv().header().get(cases.weightPosition())));
    }

    private String make(Variable variable) {
        String name = string(variable.name());
        if (variable.cuts().isEmpty()) {
            return call(
                    "Variable.of",
                    name,
                    java.list(
                            String.class,
                            variable.states().stream().map(JavaText::string).toList()));
        }
        double[] cuts =
                variable.cuts().stream().mapToDouble(Double::doubleValue).toArray();
        return call("Variable.cut", name, java.array(cuts, cuts.length));
    }

    private String definition(Definition definition) {
        String child = variable(definition.child());
        String parents = variables(definition.parents());
        int width = definition.child().size();
        if (definition instanceof Table table) {
            List<String> arguments = new ArrayList<>(List.of(child, parents, java.array(table.written(), width)));
            if (Arrays.stream(table.places()).anyMatch(places -> places != Table.EXACT)) {
                List<String> places = Arrays.stream(table.places())
                        .mapToObj(Integer::toString)
                        .toList();
                arguments.add("/* decimal places */ " + java.array("int", places, width));
            }
            return call(java.type(Table.class) + (table.isWeights() ? ".ofWeights" : ".of"), arguments);
        }
        if (definition instanceof Dirichlet dirichlet) {
            return create(Dirichlet.class, child, parents, java.array(dirichlet.weights(), width));
        }
        if (definition instanceof Logit logit) {
            List<String> terms = logit.terms().stream()
                    .map(term -> term(logit.child(), term))
                    .toList();
            return create(Logit.class, child, parents, java.list(Logit.Term.class, terms));
        }
        if (definition instanceof NoisyOr noisy) {
            List<String> causes = noisy.causes().stream()
                    .map(cause -> create(
                            NoisyOr.Cause.class,
                            variable(cause.variable()),
                            state(cause.variable(), cause.state()),
                            number(cause.probability())))
                    .toList();
            return create(
                    NoisyOr.class,
                    child,
                    parents,
                    state(noisy.child(), noisy.caused()),
                    java.list(NoisyOr.Cause.class, causes),
                    number(noisy.leak()));
        }
        if (definition instanceof Regression fit) {
            return create(
                    Regression.class,
                    child,
                    parents,
                    java.constant(fit.link()),
                    java.constant(fit.selection()),
                    variables(fit.keep()));
        }
        if (definition instanceof Observed observed) {
            return create(Observed.class, child, variables(observed.group()));
        }
        if (definition instanceof Learned) {
            return create(Learned.class, child, parents);
        }
        throw new IllegalArgumentException("the language has no form for " + definition.getClass());
    }

    private String term(Variable child, Logit.Term term) {
        List<String> indicators = term.indicators().stream()
                .map(one -> create(Logit.Indicator.class, variable(one.variable()), state(one.variable(), one.state())))
                .toList();
        return create(
                Logit.Term.class,
                state(child, term.state()),
                number(term.coefficient()),
                java.list(Logit.Indicator.class, indicators));
    }

    String create(Class<?> type, String... arguments) {
        return call("new " + java.type(type), arguments);
    }
}
