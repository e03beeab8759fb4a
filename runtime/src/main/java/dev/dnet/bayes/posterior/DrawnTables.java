package dev.dnet.bayes.posterior;

import dev.dnet.bayes.engine.Conditions;
import dev.dnet.bayes.engine.FormulaNode;
import dev.dnet.bayes.engine.Network;
import dev.dnet.bayes.engine.Product;
import dev.dnet.bayes.engine.TableNode;
import dev.dnet.factor.Factor;
import dev.dnet.factor.LaneStore;
import dev.dnet.law.DirichletLanes;
import dev.dnet.law.Gammas;
import dev.dnet.law.Shapes;
import dev.dnet.model.Conditional;
import dev.dnet.run.Streams;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.rng.UniformRandomProvider;

/** One thread's block of posterior draws of every table that some products read. */
final class DrawnTables {
    /** A fitted conditional's factor in one product. */
    private record Use(FormulaNode.Tabulator tabulator, double[][] cells) {}

    /** A known cell, with the same number in every lane. */
    private record Constant(double log, double[] lanes) {}

    private final Network network;
    private final LaneStore store;
    private final int lanes;
    private final Map<Integer, RowDraws> tables = new TreeMap<>();
    private final Map<Integer, List<Use>> fits = new TreeMap<>();
    private final Map<Double, Constant> constants = new HashMap<>();
    private final DirichletLanes dirichlets;
    private boolean inLogs;

    DrawnTables(Network network, LaneStore store) {
        this.network = network;
        this.store = store;
        lanes = store.lanes();
        dirichlets = new DirichletLanes(store);
    }

    /** The arrays that will hold a product's factors, by factor, cell and lane. */
    double[][][] demand(Product product, Factor[] means) {
        double[][][] factors = new double[means.length][][];
        for (int i = 0; i < means.length; i++) {
            boolean drawn = i < product.owners().length
                    && network.node(product.owners()[i]).isUncertain();
            factors[i] = drawn ? demand(product.owners()[i], product.conditions()) : constant(means[i]);
        }
        return factors;
    }

    private double[][] demand(int variable, Conditions conditions) {
        if (network.node(variable) instanceof TableNode table) {
            RowDraws rows = tables.get(variable);
            if (rows == null) {
                rows = new RowDraws(table, store);
                tables.put(variable, rows);
            }
            return rows.demand(table.cellsOf(conditions));
        }
        FormulaNode.Tabulator tabulator = ((FormulaNode) network.node(variable)).new Tabulator(conditions);
        var use = new Use(tabulator, new double[tabulator.size()][lanes]);
        fits.computeIfAbsent(variable, key -> new ArrayList<>()).add(use);
        return use.cells();
    }

    private double[][] constant(Factor factor) {
        double[][] cells = new double[factor.size()][];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = constants
                    .computeIfAbsent(factor.log(cell), log -> filled(new Constant(log, new double[lanes])))
                    .lanes();
        }
        return cells;
    }

    private Constant filled(Constant constant) {
        Arrays.fill(constant.lanes(), inLogs ? constant.log() : Math.exp(constant.log()));
        return constant;
    }

    /** Gets ready to draw, once every demand is in. */
    void close() {
        var shapes = new Shapes();
        double[] lump = store.take();
        for (RowDraws rows : tables.values()) {
            rows.close(shapes, lump);
        }
    }

    /** Draws a block. With {@code logs}, the arrays get the logarithms of the numbers that they would have got. */
    void draw(long seed, int block, boolean logs) {
        UniformRandomProvider random = Streams.of(seed, block);
        var gammas = new Gammas(random);
        dirichlets.restart(random.nextLong());
        for (RowDraws rows : tables.values()) {
            rows.draw(gammas, dirichlets, block * lanes, logs);
        }
        for (Map.Entry<Integer, List<Use>> fit : fits.entrySet()) {
            for (int lane = 0; lane < lanes; lane++) {
                fill(((FormulaNode) network.node(fit.getKey())).draw(random), fit.getValue(), lane, logs);
            }
        }
        if (logs != inLogs) {
            inLogs = logs;
            for (Constant constant : constants.values()) {
                filled(constant);
            }
        }
    }

    private static void fill(Conditional drawn, List<Use> uses, int lane, boolean logs) {
        for (Use use : uses) {
            double[] cells = use.tabulator().cells(drawn);
            for (int cell = 0; cell < cells.length; cell++) {
                use.cells()[cell][lane] = logs ? Math.log(cells[cell]) : cells[cell];
            }
        }
    }
}
