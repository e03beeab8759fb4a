package dev.dnet.model;

import dev.dnet.run.Memo;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Variables, one definition for each, a prior and data. It is immutable, and its structure is checked when it is built. */
public final class Model {
    /** What the conditionals mean together. */
    public enum Kind {
        /** The joint is their product. */
        BAYESIAN,
        /** Each is given all the other variables, and they may fit no joint. */
        DEPENDENCY
    }

    private final Kind kind;
    private final String name;
    private final List<Variable> variables;
    private final List<Definition> definitions;
    private final Prior prior;
    private final Data data;
    private final Structure structure;
    private final Memo memo = new Memo();

    private Model(Builder builder) {
        this.kind = builder.kind;
        this.name = builder.name;
        this.variables = List.copyOf(builder.variables);
        this.prior = builder.prior;
        this.data = builder.data;
        this.structure = new Structure(kind, variables, builder.definitions);
        this.definitions = structure.definitions();
    }

    public static Builder bayesianNetwork(String name) {
        return new Builder(Kind.BAYESIAN, name);
    }

    public static Builder dependencyNetwork(String name) {
        return new Builder(Kind.DEPENDENCY, name);
    }

    public Kind kind() {
        return kind;
    }

    public String name() {
        return name;
    }

    public List<Variable> variables() {
        return variables;
    }

    /** In the order of {@link #variables}. */
    public List<Definition> definitions() {
        return definitions;
    }

    public Prior prior() {
        return prior;
    }

    public Data data() {
        return data;
    }

    /** The variable of that name; an unknown one is an error that offers the near miss. */
    public Variable variable(String variableName) {
        return variables.get(structure.indexOf(variableName));
    }

    public int indexOf(Variable variable) {
        return structure.indexOf(variable);
    }

    public int[] indicesOf(List<Variable> some) {
        return structure.indicesOf(some);
    }

    /** The variables' positions, each after its parents. Only a Bayesian network has such an order. */
    public int[] parentsFirst() {
        return structure.parentsFirst();
    }

    /** Holds what methods derive from the model alone. */
    public Memo memo() {
        return memo;
    }

    /** Collects a model's parts, in any order. */
    public static final class Builder {
        private final Kind kind;
        private final String name;
        private final List<Variable> variables = new ArrayList<>();
        private final List<Definition> definitions = new ArrayList<>();
        private Prior prior = Prior.K2;
        private Data data = new Data(List.of());

        private Builder(Kind kind, String name) {
            this.kind = kind;
            this.name = name;
        }

        public Builder variables(Variable... more) {
            return variables(List.of(more));
        }

        public Builder variables(List<Variable> more) {
            variables.addAll(more);
            return this;
        }

        public Builder define(Definition... more) {
            return define(List.of(more));
        }

        public Builder define(List<? extends Definition> more) {
            definitions.addAll(more);
            return this;
        }

        /** Gives several roots the joint of the data's rows. */
        public Builder observed(List<Variable> group) {
            return define(group.stream().map(root -> new Observed(root, group)).toList());
        }

        public Builder prior(Prior value) {
            prior = value;
            return this;
        }

        /** Adds cases. A {@link Data} given first and alone is used as it is, with its counts and fits. */
        public Builder data(Cases cases) {
            data = data.isEmpty() && cases instanceof Data whole
                    ? whole
                    : new Data(Stream.concat(data.sources().stream(), Stream.of(cases))
                            .toList());
            return this;
        }

        /** Throws a {@link DnetException} for the first fault in the structure. */
        public Model build() {
            return new Model(this);
        }
    }
}
