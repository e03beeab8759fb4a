package dev.dnet.bayes.engine;

import dev.dnet.bayes.missing.Completions;
import dev.dnet.estimate.Family;
import dev.dnet.model.Conditional;
import dev.dnet.model.Model;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import dev.dnet.run.Budget;
import dev.dnet.run.Memo;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * A Bayesian network compiled for inference. The model's variables keep their indices. Hidden ones follow: one for each
 * group of observed roots, which picks a data row, and the links of a chain that stands for each wide noisy-OR.
 */
public final class Network {
    private final Model model;
    private final List<Family> families;
    private final Completions completions;
    private final int[] states;
    private final Node[] nodes;
    private final Map<Integer, List<Variable>> groups;
    private final boolean uncertain;
    private final Memo memo = new Memo();

    Network(
            Model model,
            List<Family> families,
            Completions completions,
            int[] states,
            Node[] nodes,
            Map<Integer, List<Variable>> groups) {
        this.model = model;
        this.families = families;
        this.completions = completions;
        this.states = states;
        this.nodes = nodes;
        this.groups = groups;
        uncertain = Arrays.stream(nodes).anyMatch(Node::isUncertain);
    }

    /** Compiles a model once. Missing cells are sampled here, so the seed matters if there are any. */
    public static Network of(Model model, Budget budget) {
        return model.memo().get(budget.seed(), Network.class, () -> new Compiler(model, budget).compile(true));
    }

    /** The same with no hidden chains, whose links would have to be summed out rather than maximised. */
    Network withoutChains(Budget budget) {
        return model.memo()
                .get(
                        List.of(Network.class, budget.seed()),
                        Network.class,
                        () -> new Compiler(model, budget).compile(false));
    }

    /** The same with each zero of a known table raised a little, so that a derivative can flow through it. */
    public Network withoutZeros(double tiny) {
        Node[] raised = nodes.clone();
        for (int variable = 0; variable < model.variables().size(); variable++) {
            if (nodes[variable] instanceof TableNode table) {
                double[] cells =
                        Arrays.stream(table.cells()).map(p -> Math.max(p, tiny)).toArray();
                raised[variable] = new TableNode(states, table.family(), cells, table.weights());
            }
        }
        return new Network(model, families, completions, states, raised, groups);
    }

    public Memo memo() {
        return memo;
    }

    public Model model() {
        return model;
    }

    /** The estimate behind one of the model's variables. */
    public Family family(int variable) {
        return families.get(variable);
    }

    /** One of the model's conditionals at its posterior mean, with any missing cells summed out. */
    public Conditional mean(int variable) {
        Conditional mean = families.get(variable).mean();
        return nodes[variable] instanceof TableNode table && table.weights().size() > 1
                ? Table.of(mean.child(), mean.parents(), table.cells())
                : mean;
    }

    public Completions completions() {
        return completions;
    }

    /** The number of states of every variable, hidden ones included. */
    public int[] states() {
        return states;
    }

    public Node node(int variable) {
        return nodes[variable];
    }

    boolean isObservedRoot(int variable) {
        return !isHidden(variable) && families.get(variable) instanceof Family.Empirical;
    }

    public boolean isHidden(int variable) {
        return variable >= families.size();
    }

    /** The observed roots whose data row a hidden variable picks; none for any other variable. */
    public List<Variable> group(int variable) {
        return groups.getOrDefault(variable, List.of());
    }

    public boolean isUncertain() {
        return uncertain;
    }
}
