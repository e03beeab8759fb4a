package dev.dnet.dependency.network;

import dev.dnet.run.Budget;
import java.util.stream.IntStream;

/**
 * The sets of cells that resampling never leaves and can cross. With zeros there may be several, and then nothing in
 * the conditionals says how much mass each has.
 *
 * @param classOf each cell's class, or -1 where resampling drains it
 */
public record ClosedClasses(int count, int[] classOf) {
    /** All cells in one class. */
    public static ClosedClasses single(int cells) {
        return new ClosedClasses(1, new int[cells]);
    }

    public static ClosedClasses of(FullConditionals given, Budget budget) {
        return given.hasZeros()
                ? given.memo().get(ClosedClasses.class, () -> new Search(given, budget).run())
                : single(given.space().cells());
    }

    /** Scales a joint in place, so that the classes have equal mass and other cells none. */
    public double[] balance(double[] joint) {
        double[] mass = new double[count];
        for (int x = 0; x < joint.length; x++) {
            if (classOf[x] >= 0) {
                mass[classOf[x]] += joint[x];
            }
        }
        for (int x = 0; x < joint.length; x++) {
            joint[x] = classOf[x] < 0 ? 0 : joint[x] / (mass[classOf[x]] * count);
        }
        return joint;
    }

    /** Tarjan's strong components, with an explicit stack. */
    private static final class Search {
        private final FullConditionals given;
        private final Budget budget;
        private final int[] order;
        private final int[] low;
        private final int[] move;
        private final int[] classOf;
        private final int[] path;
        private final int[] open;
        private final boolean[] done;
        private final boolean[] leaks;
        private final int[] moveAxis;
        private final int[] moveState;
        private int visited;
        private int openCount;
        private int classes;

        Search(FullConditionals given, Budget budget) {
            Space space = given.space();
            this.given = given;
            this.budget = budget;
            this.order = new int[space.cells()];
            this.low = new int[space.cells()];
            this.move = new int[space.cells()];
            this.classOf = new int[space.cells()];
            this.path = new int[space.cells()];
            this.open = new int[space.cells()];
            this.done = new boolean[space.cells()];
            this.leaks = new boolean[space.cells()];
            this.moveAxis = IntStream.range(0, space.axes())
                    .flatMap(j -> IntStream.range(0, space.size(j)).map(k -> j))
                    .toArray();
            this.moveState = IntStream.range(0, space.axes())
                    .flatMap(j -> IntStream.range(0, space.size(j)))
                    .toArray();
        }

        ClosedClasses run() {
            for (int root = 0; root < order.length; root++) {
                if (order[root] == 0) {
                    explore(root);
                }
            }
            return new ClosedClasses(classes, classOf);
        }

        private void explore(int root) {
            Space space = given.space();
            int depth = 0;
            path[0] = enter(root);
            while (depth >= 0) {
                int x = path[depth];
                if (move[x] == moveAxis.length) {
                    finish(x);
                    depth--;
                    continue;
                }
                int j = moveAxis[move[x]];
                int next = space.start(x, j) + moveState[move[x]] * space.stride(j);
                if (given.values(j)[next] > 0) {
                    if (order[next] == 0) {
                        // The same move is looked at again on the way back.
                        path[++depth] = enter(next);
                        continue;
                    }
                    leaks[x] |= done[next];
                    low[x] = done[next] ? low[x] : Math.min(low[x], low[next]);
                }
                move[x]++;
            }
        }

        private int enter(int x) {
            budget.check();
            order[x] = ++visited;
            low[x] = visited;
            open[openCount++] = x;
            return x;
        }

        private void finish(int x) {
            if (low[x] != order[x]) {
                return;
            }
            int end = openCount;
            boolean closed = true;
            do {
                closed &= !leaks[open[--openCount]];
            } while (open[openCount] != x);
            for (int i = openCount; i < end; i++) {
                done[open[i]] = true;
                classOf[open[i]] = closed ? classes : -1;
            }
            classes += closed ? 1 : 0;
        }
    }
}
