package dev.dnet.law;

import dev.dnet.factor.LaneStore;
import dev.dnet.factor.Lanes;
import dev.dnet.law.Shapes.Shape;

/** Many Dirichlet draws of one row at a time. Each part of the row is an array, with a lane for each draw. */
public final class DirichletLanes {
    /** With this much weight in all, a row's plain draws underflow together less than once in 1e100 times. */
    private static final double SAFE_WEIGHT = 0.5;

    private final LaneStore store;
    private final GammaLanes gammas;
    private final double[] totals;

    public DirichletLanes(LaneStore store) {
        this.store = store;
        gammas = new GammaLanes(store);
        totals = store.take();
    }

    /** Starts a random stream, which must come before any draw. */
    public void restart(long seed) {
        gammas.restart(seed);
    }

    /** Fills the parts with probabilities, or with the logarithms of the very same ones. Rare lanes take single draws. */
    public void draw(Shape[] shapes, double[][] parts, Gammas single, boolean logs) {
        double weight = 0;
        boolean tabulated = true;
        for (Shape shape : shapes) {
            weight += shape.value;
            tabulated &= shape.logs != null;
        }
        if (weight < SAFE_WEIGHT && !tabulated) {
            drawLight(shapes, parts, single);
            normaliseLogs(parts, logs);
        } else if (weight < SAFE_WEIGHT || logs) {
            for (int i = 0; i < parts.length; i++) {
                gammas.fillLogs(shapes[i], parts[i]);
            }
            normaliseLogs(parts, logs);
        } else {
            for (int i = 0; i < parts.length; i++) {
                gammas.fill(shapes[i], parts[i]);
            }
            normalise(parts);
        }
    }

    /** Johnk's method, in logarithms: powers of uniforms are in Dirichlet proportions, given that their sum is under 1. */
    private void drawLight(Shape[] shapes, double[][] parts, Gammas single) {
        for (int i = 0; i < parts.length; i++) {
            gammas.fillPowerLogs(shapes[i].value, 0, parts[i]);
        }
        findGreatest(parts);
        double doubtful = -Math.log(parts.length);
        for (int lane = next(doubtful, 0); lane < totals.length; lane = next(doubtful, lane + 1)) {
            double sum = 0;
            for (int i = 0; i < parts.length; i++) {
                sum += Math.exp(parts[i][lane]);
            }
            for (int i = 0; sum > 1 && i < parts.length; i++) {
                parts[i][lane] = single.logDraw(shapes[i].value);
            }
        }
    }

    private int next(double least, int from) {
        int lane = from;
        while (lane < totals.length && totals[lane] <= least) {
            lane++;
        }
        return lane;
    }

    /** Turns the logarithms of gamma draws into probabilities, or into the logarithms of those. */
    public void normaliseLogs(double[][] parts, boolean logs) {
        findGreatest(parts);
        for (int lane = 0; logs && lane < totals.length; lane++) {
            double sum = 0;
            for (int i = 0; i < parts.length; i++) {
                sum += Math.exp(parts[i][lane] - totals[lane]);
            }
            totals[lane] += Math.log(sum);
        }
        for (int i = 0; i < parts.length; i++) {
            store.subtract(parts[i], totals, parts[i]);
        }
        if (!logs) {
            for (int i = 0; i < parts.length; i++) {
                Exponentials.of(parts[i], parts[i]);
            }
            normalise(parts);
        }
    }

    private void findGreatest(double[][] parts) {
        System.arraycopy(parts[0], 0, totals, 0, totals.length);
        for (int i = 1; i < parts.length; i++) {
            Lanes.raise(parts[i], totals);
        }
    }

    private void normalise(double[][] parts) {
        store.add(parts[0], parts.length > 1 ? parts[1] : store.zeros(), totals);
        for (int i = 2; i < parts.length; i++) {
            store.add(totals, parts[i], totals);
        }
        for (int i = 0; i < parts.length; i++) {
            Lanes.divide(totals, parts[i]);
        }
    }
}
