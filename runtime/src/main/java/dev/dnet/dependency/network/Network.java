package dev.dnet.dependency.network;

import dev.dnet.model.Conditional;
import dev.dnet.model.Grid;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.run.Memo;
import java.util.Arrays;
import java.util.List;

/** One definite conditional for each variable of a model, with variables known by their positions. */
public final class Network {
    private final Model model;
    private final List<Conditional> conditionals;
    private final int[] sizes;
    private final int[][] parents;
    private final Memo memo = new Memo();

    public Network(Model model, List<Conditional> conditionals) {
        this.model = model;
        this.conditionals = conditionals;
        this.sizes = Grid.sizes(model.variables());
        this.parents = new int[sizes.length][];
        for (int j = 0; j < sizes.length; j++) {
            parents[j] = model.indicesOf(conditionals.get(j).parents());
        }
    }

    public Model model() {
        return model;
    }

    public Memo memo() {
        return memo;
    }

    public int size() {
        return sizes.length;
    }

    /** Each variable's number of states. */
    public int[] sizes() {
        return sizes;
    }

    /** The number of cells in the joint. */
    public double cells() {
        return Grid.count(model.variables());
    }

    public int[] sizesOf(int[] scope) {
        int[] some = new int[scope.length];
        for (int i = 0; i < some.length; i++) {
            some[i] = sizes[scope[i]];
        }
        return some;
    }

    public double cellsOf(int[] scope) {
        double cells = 1;
        for (int variable : scope) {
            cells *= sizes[variable];
        }
        return cells;
    }

    public Variable variable(int j) {
        return model.variables().get(j);
    }

    public List<Variable> variablesOf(int[] scope) {
        return Arrays.stream(scope).mapToObj(this::variable).toList();
    }

    public Conditional conditional(int j) {
        return conditionals.get(j);
    }

    public List<Conditional> conditionals() {
        return conditionals;
    }

    public int[] parents(int j) {
        return parents[j];
    }

    /** The parents, then the variable itself. */
    public int[] family(int j) {
        int[] family = Arrays.copyOf(parents[j], parents[j].length + 1);
        family[parents[j].length] = j;
        return family;
    }

    /** The row of variable j's table that applies when every variable is in the given state. */
    public int row(int j, int[] states) {
        int row = 0;
        for (int parent : parents[j]) {
            row = row * sizes[parent] + states[parent];
        }
        return row;
    }

    /** Writes j's distribution given everyone's states; {@code scratch} has room for its parents'. */
    public void distribution(int j, int[] states, int[] scratch, double[] out) {
        int[] own = parents[j];
        for (int i = 0; i < own.length; i++) {
            scratch[i] = states[own[i]];
        }
        conditionals.get(j).distribution(scratch, out);
    }

    /** The most states that any variable has. */
    public int mostStates() {
        return Arrays.stream(sizes).max().orElse(1);
    }
}
