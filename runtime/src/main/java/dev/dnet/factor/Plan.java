package dev.dnet.factor;

import dev.dnet.finding.DnetException;
import dev.dnet.run.Budget;
import org.jspecify.annotations.Nullable;

/**
 * How to sum a product of factors down to a few kept variables. It depends on the scopes alone, knows its cost before
 * any table is allocated, and may be run on many sets of numbers, from many threads.
 *
 * <p>Evidence is entered beforehand, with {@link Factor#given}. A variable that no scope names takes no part.
 */
public final class Plan {
    /** A dearer search for an order pays only when the plan in hand costs this many multiplications a factor. */
    private static final double WORTH_ANOTHER_SEARCH = 6000;

    private static final double HOPELESS_WORK = 1e11;
    private static final int MOST_SEARCH = 30_000;
    private static final double LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    final int[] states;
    final int[][] scopes;
    private final @Nullable Schedule schedule;
    private final double work;
    private volatile Step @Nullable [] steps;

    private Plan(int[] states, int[][] scopes, int[] kept, EliminationOrder.Rule rule, int attempt) {
        this.states = states;
        this.scopes = scopes;
        var order = new EliminationOrder(states, scopes, kept, rule, attempt);
        schedule = order.isComplete() ? new Schedule(states, scopes, kept, order.variables()) : null;
        work = schedule == null ? order.cells() : schedule.work;
    }

    /**
     * Plans an elimination.
     *
     * @param states each variable's number of states
     * @param scopes each factor's variables
     * @param kept the variables of the result, slowest first; none for a plain sum, marginals or the likeliest states
     */
    public static Plan of(int[] states, int[][] scopes, int... kept) {
        return forRuns(1, states, scopes, kept);
    }

    /** Plans for the scopes of these factors. */
    public static Plan of(int[] states, Factor[] factors, int... kept) {
        int[][] scopes = new int[factors.length][];
        for (int i = 0; i < factors.length; i++) {
            scopes[i] = factors[i].variables;
        }
        return of(states, scopes, kept);
    }

    /** Plans for about this many runs, which justify a longer search. */
    public static Plan forRuns(double runs, int[] states, int[][] scopes, int... kept) {
        Plan best = new Plan(states, scopes, kept, EliminationOrder.Rule.SIZE, 0);
        double worthwhile = WORTH_ANOTHER_SEARCH * (scopes.length + 1) / runs;
        if (best.cost() > worthwhile) {
            best = best.orCheaper(new Plan(states, scopes, kept, EliminationOrder.Rule.WEIGHTED_FILL, 0));
        }
        if (best.cost() > 5 * worthwhile) {
            best = best.orCheaper(new Plan(states, scopes, kept, EliminationOrder.Rule.FILL, 0));
        }
        for (int attempt = 1; best.deserves(attempt, worthwhile); attempt++) {
            EliminationOrder.Rule rule = EliminationOrder.Rule.values()[attempt % 3];
            best = best.orCheaper(new Plan(states, scopes, kept, rule, attempt));
        }
        return best;
    }

    /** Random attempts go on while they cost a small part of running the plan, unless it is past all hope. */
    private boolean deserves(int attempt, double worthwhile) {
        return cost() > 10 * attempt * worthwhile
                && work < HOPELESS_WORK
                && attempt * (scopes.length + 50L) < MOST_SEARCH;
    }

    /** Making room for a cell takes about as long as four multiplications. */
    private double cost() {
        return work + (schedule == null ? 0 : 4 * schedule.cells);
    }

    private Plan orCheaper(Plan other) {
        boolean alike = (schedule == null) == (other.schedule == null);
        return (alike ? other.cost() < cost() : schedule == null) ? other : this;
    }

    /** The multiplications in one pass, about a nanosecond each. For a hopeless plan, as far as the search went. */
    public double work() {
        return work;
    }

    /** The memory that one pass needs. {@link Sums#beliefs} needs up to as much again. */
    public double bytes() {
        return Double.BYTES * (schedule == null ? work : schedule.cells + schedule.largest);
    }

    /** Sums the product of factors that have the planned scopes. */
    public Sums sum(Factor[] factors, Budget budget) {
        return new Sums(this, steps(budget, 1), factors, null, budget);
    }

    /** The result of {@link #sum} alone, which is quicker, since no partial sum is kept. */
    public Factor total(Factor[] factors, Budget budget) {
        return new Sums(this, steps(budget, 1), factors, Scratch.own(), budget).result();
    }

    /** The assignment with the greatest product. The plan must keep no variable. */
    public Likeliest likeliest(Factor[] factors, Budget budget) {
        return Likeliest.of(this, steps(budget, 1), factors, budget);
    }

    /** Working space for running a set of numbers in each lane. */
    public Lanes lanes(LaneStore store, Budget budget) {
        return new Lanes(steps(budget, store.lanes() + 3), scopes.length, store);
    }

    /** The reverse pass frees each belief once it is shared out, so only a few are held at a time. */
    void requireRoomForBeliefs(Budget budget) {
        double held = Double.BYTES * 2 * schedule(budget, 1).largest;
        budget.reserve(bytes() + Math.min(bytes(), held), "exact inference");
    }

    /** Refuses a plan that does not fit. Running it does so too; this serves before the factors are built. */
    public void requireRoom(Budget budget) {
        schedule(budget, 1);
    }

    private Schedule schedule(Budget budget, int copies) {
        budget.reserve(bytes() * copies, "exact inference");
        if (schedule == null || schedule.largest > LARGEST_ARRAY) {
            throw DnetException.tooLarge(
                    "exact inference needs a table larger than a Java array", "Ask a narrower question.");
        }
        return schedule;
    }

    /** Checks the memory for some copies of the tables, and only then tabulates the steps' offsets. */
    Step[] steps(Budget budget, int copies) {
        Schedule checked = schedule(budget, copies);
        Step[] made = steps;
        if (made == null) {
            made = new Step[checked.steps];
            for (int i = 0; i < made.length; i++) {
                made[i] = new Step(states, checked, i);
            }
            steps = made;
        }
        return made;
    }

    /** Follows one term of each step back from a result cell, and writes the inputs' states into an assignment. */
    void trace(Step[] steps, int resultCell, TermChoice choice, int[] assignment) {
        int first = scopes.length + 1;
        int[] cells = new int[first + steps.length];
        cells[cells.length - 1] = resultCell;
        for (int i = steps.length - 1; i >= 0; i--) {
            int cell = cells[first + i];
            int term = choice.term(steps[i], first + i, cell);
            cells[steps[i].left] = steps[i].leftCell(cell, term);
            cells[steps[i].right] = steps[i].rightCell(cell, term);
        }
        for (int input = 0; input < scopes.length; input++) {
            Scopes.decode(states, scopes[input], cells[input], assignment);
        }
    }

    /** Picks one of the terms that were summed into a cell of a step's result. */
    interface TermChoice {
        int term(Step step, int slot, int cell);
    }
}
