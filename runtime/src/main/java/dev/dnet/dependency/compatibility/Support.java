package dev.dnet.dependency.compatibility;

import dev.dnet.answer.Verdict;
import dev.dnet.dependency.joint.DenseJoint;
import dev.dnet.dependency.network.ClosedClasses;
import dev.dnet.dependency.network.FullConditionals;
import dev.dnet.dependency.network.Network;
import dev.dnet.dependency.network.Space;
import dev.dnet.dependency.network.Vectors;
import dev.dnet.model.Table;
import dev.dnet.run.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compatibility when there are zeros. The cells where every conditional is positive fall into components, joined by
 * changing one variable. A component passes if resampling never leaves it and its ratios agree round every cycle.
 */
public final class Support {
    /** Why a component fails. */
    sealed interface Witness {}

    /** Resampling one variable can reach a cell that another's conditional calls impossible. */
    record Leak(int variable, int cell, int denier) implements Witness {}

    /** The ratios round these cells multiply to exp(logProduct) rather than one. */
    record Cycle(List<Integer> cells, double logProduct) implements Witness {}

    private final FullConditionals given;
    private final Space space;
    private final double[][] slack;
    private final boolean[] positive;
    private final int[] parent;
    private final int[] depth;
    private final int[] classOf;
    private final int[] queue;
    private final double[] logs;
    private final double[] allowance;
    private final List<Witness> witnesses = new ArrayList<>();
    private int passing;
    private double passingGap;
    private double componentGap;
    private @Nullable Witness failure;

    private Support(FullConditionals given, Budget budget) {
        this.given = given;
        this.space = given.space();
        int cells = space.cells();
        Network network = given.network();
        this.slack = new double[space.axes()][];
        this.positive = new boolean[cells];
        this.parent = new int[cells];
        this.depth = new int[cells];
        this.classOf = new int[cells];
        this.queue = new int[cells];
        this.logs = new double[cells];
        this.allowance = new double[cells];
        Arrays.setAll(
                slack,
                j -> network.conditional(j) instanceof Table table
                        ? Vectors.gather(table.rounding(), space.projection(network.family(j)))
                        : new double[cells]);
        Arrays.fill(classOf, -1);
        for (int x = 0; x < cells; x++) {
            positive[x] = denier(x) < 0;
        }
        for (int x = 0; x < cells; x++) {
            if (positive[x] && depth[x] == 0) {
                explore(x, budget);
            }
        }
    }

    public static Support of(FullConditionals given, Budget budget) {
        budget.reserve(26.0 * given.space().axes() * given.space().cells(), "checking the zeros");
        return given.memo().get(Support.class, () -> new Support(given, budget));
    }

    public Verdict verdict() {
        return passing == 0
                ? Verdict.INCOMPATIBLE
                : !witnesses.isEmpty() ? Verdict.WEAK : isExact() ? Verdict.COMPATIBLE : Verdict.ROUNDING;
    }

    /** Whether the passing components need no allowance for rounding. */
    public boolean isExact() {
        return passingGap <= Disagreement.NOISE;
    }

    /** The joint on the passing components; there must be some. */
    public DenseJoint joint() {
        double[] cells = new double[logs.length];
        Arrays.setAll(cells, x -> classOf[x] < 0 ? 0 : Math.exp(logs[x]));
        ClosedClasses classes = new ClosedClasses(passing, classOf);
        return new DenseJoint(given, classes.balance(cells), classes, Map.of());
    }

    Space space() {
        return space;
    }

    int passing() {
        return passing;
    }

    double passingGap() {
        return passingGap;
    }

    /** One for each failing component. */
    List<Witness> witnesses() {
        return witnesses;
    }

    private int denier(int x) {
        for (int j = 0; j < space.axes(); j++) {
            if (given.values(j)[x] == 0) {
                return j;
            }
        }
        return -1;
    }

    private void explore(int root, Budget budget) {
        failure = null;
        componentGap = 0;
        depth[root] = 1;
        queue[0] = root;
        int size = 1;
        double top = 0;
        for (int head = 0; head < size; head++) {
            budget.check();
            int x = queue[head];
            top = Math.max(top, logs[x]);
            for (int j = 0; j < space.axes(); j++) {
                for (int k = 0, y = space.start(x, j); k < space.size(j); k++, y += space.stride(j)) {
                    if (y != x && given.values(j)[y] > 0 && follow(j, x, y)) {
                        queue[size++] = y;
                    }
                }
            }
        }
        if (failure != null) {
            witnesses.add(failure);
            return;
        }
        for (int i = 0; i < size; i++) {
            classOf[queue[i]] = passing;
            logs[queue[i]] -= top;
        }
        passing++;
        passingGap = Math.max(passingGap, componentGap);
    }

    /** Takes one edge, and returns whether it reaches a new cell of the component. */
    private boolean follow(int j, int x, int y) {
        if (!positive[y]) {
            failure = failure == null ? new Leak(j, y, denier(y)) : failure;
            return false;
        }
        double carried = logs[x] + Math.log(given.values(j)[y] / given.values(j)[x]);
        double allowed = allowance[x] + slack[j][x] + slack[j][y];
        if (depth[y] == 0) {
            depth[y] = depth[x] + 1;
            parent[y] = x;
            logs[y] = carried;
            allowance[y] = allowed;
            return true;
        }
        double miss = carried - logs[y];
        componentGap = Math.max(componentGap, Math.abs(miss));
        if (failure == null && Math.abs(miss) > Disagreement.NOISE) {
            closeCycle(x, y, miss, allowed + allowance[y]);
        }
        return false;
    }

    private void closeCycle(int x, int y, double miss, double allowedFromRoot) {
        Deque<Integer> down = new ArrayDeque<>();
        List<Integer> up = new ArrayList<>();
        int a = x;
        int b = y;
        while (a != b) {
            if (depth[a] >= depth[b]) {
                down.push(a);
                a = parent[a];
            } else {
                up.add(b);
                b = parent[b];
            }
        }
        if (Math.abs(miss) > allowedFromRoot - 2 * allowance[a] + Disagreement.NOISE) {
            down.push(a);
            failure = new Cycle(Stream.concat(down.stream(), up.stream()).toList(), miss);
        }
    }
}
