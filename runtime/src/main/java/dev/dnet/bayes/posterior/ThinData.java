package dev.dnet.bayes.posterior;

import dev.dnet.bayes.engine.Network;
import dev.dnet.bayes.engine.Product;
import dev.dnet.bayes.engine.Response;
import dev.dnet.bayes.engine.TableNode;
import dev.dnet.estimate.Family;
import dev.dnet.estimate.ThinRows;
import dev.dnet.finding.Finding;
import dev.dnet.model.Learned;
import dev.dnet.model.Model;
import dev.dnet.model.Prior;
import dev.dnet.query.Probability;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Warns when rows seen in few cases carry most of an answer's variance, and names them. */
public final class ThinData {
    private static final double LEAST_SHARE = 1e-9;

    /** A thin row, with the greatest share that it has of any number's variance. */
    private record Row(int variable, int row, double share, double cases) implements Comparable<Row> {
        @Override
        public int compareTo(Row other) {
            return share == other.share ? Double.compare(cases, other.cases) : Double.compare(other.share, share);
        }
    }

    private final Network network;
    private final boolean byDelta;
    private final SparseCases sparse;

    /** By variable and row. A record as the key would take longer to link than a small query does to answer. */
    private final Map<Long, Row> thin = new LinkedHashMap<>();

    public ThinData(Network network, boolean byDelta, Budget budget) {
        sparse = new SparseCases(network, budget);
        this.byDelta = byDelta;
        this.network = network;
    }

    /** The cases behind a row. Weights that the user wrote stand for cases; those of a default prior do not. */
    static double cases(Network network, int variable, int row) {
        if (!(network.node(variable) instanceof TableNode table)) {
            return ((Family.Fitted) network.family(variable)).fit().cases();
        }
        int start = row * table.width();
        int end = start + table.width();
        if (network.isHidden(variable) || !isDefault(network, variable)) {
            return GammaTable.sum(table.weights().get(0), start, end);
        }
        Family.Posterior posterior = (Family.Posterior) network.family(variable);
        if (table.weights().size() == 1) {
            return GammaTable.sum(posterior.counts().cells(), start, end);
        }
        double completed = 0;
        for (double[] weights : table.weights()) {
            completed += GammaTable.sum(weights, start, end) / table.weights().size();
        }
        return Math.max(0, completed - GammaTable.sum(posterior.prior(), start, end));
    }

    /** The same, less any cases that have the row only once their missing cells are filled in. */
    static double seenCases(Network network, int variable, int row) {
        if (network.isHidden(variable) || !(network.family(variable) instanceof Family.Posterior posterior)) {
            return cases(network, variable, row);
        }
        int width = posterior.mean().child().size();
        double[] seen = isDefault(network, variable) ? posterior.counts().cells() : posterior.weights();
        return GammaTable.sum(seen, row * width, (row + 1) * width);
    }

    private static boolean isDefault(Network network, int variable) {
        Model model = network.model();
        return model.definitions().get(variable) instanceof Learned
                && model.prior().kind() != Prior.Kind.BDE;
    }

    /** Whether any row that a response reads is thin. If none is, its gradient is not worth computing. */
    public boolean bearsOn(Response response) {
        Product product = response.joint();
        for (int variable : product.owners()) {
            if (network.node(variable) instanceof TableNode table && table.isUncertain()) {
                int[] cells = table.cellsOf(product.conditions());
                for (int i = 0; i < cells.length; i += product.conditions().isFree(variable) ? table.width() : 1) {
                    if (isThin(variable, cells[i] / table.width())) {
                        return true;
                    }
                }
            }
        }
        return response.margin() != null;
    }

    // Someone who writes weights and gives no data knows what an answer rests on, but not that they defeat delta.
    private boolean isThin(int variable, int row) {
        return !network.isHidden(variable)
                && network.family(variable) instanceof Family.Posterior
                && (byDelta
                        || isDefault(network, variable)
                        || !network.model().data().isEmpty())
                && ThinRows.areFew(cases(network, variable, row));
    }

    /** Takes note of one number's thin rows, if they carry most of its variance. */
    public void consider(VarianceShares shares) {
        List<VarianceShares.Term> few = new ArrayList<>();
        double carried = 0;
        for (VarianceShares.Term term : shares.terms()) {
            if (isThin(term.variable(), term.row())) {
                few.add(term);
                carried += term.variance();
            }
        }
        double total = shares.total();
        for (int i = 0; carried > total / 2 && i < few.size(); i++) {
            note(few.get(i).variable(), few.get(i).row(), few.get(i).variance() / total);
        }
    }

    private void note(int variable, int row, double share) {
        Long key = (long) variable << 32 | row;
        Row before = thin.get(key);
        if (share > (before == null ? LEAST_SHARE : before.share())) {
            thin.put(key, new Row(variable, row, share, cases(network, variable, row)));
        }
    }

    /** Takes note of a probability that may rest on observed roots or a fit. */
    public void consider(Response response, Supplier<Probability> probability) {
        sparse.consider(response, probability);
    }

    /** The warnings that any number deserved. */
    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(rowFindings());
        findings.addAll(sparse.findings());
        return findings;
    }

    private List<Finding> rowFindings() {
        if (thin.isEmpty()) {
            return List.of();
        }
        List<Row> rows = new ArrayList<>(thin.values());
        Collections.sort(rows);
        List<ThinRows.Row> described = new ArrayList<>();
        for (Row row : rows) {
            described.add(new ThinRows.Row(
                    network.family(row.variable()).mean(),
                    row.row(),
                    row.cases(),
                    !isDefault(network, row.variable())));
        }
        Finding warning = ThinRows.warning(described);
        return List.of(
                byDelta ? warning.withRemedy("The delta method is poor at such counts: use montecarlo.") : warning);
    }
}
