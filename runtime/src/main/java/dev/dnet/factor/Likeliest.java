package dev.dnet.factor;

import dev.dnet.run.Budget;

/** The assignment at which a product of factors is greatest. */
public final class Likeliest {
    private final int[] assignment;
    private final double logValue;

    private Likeliest(int[] assignment, double logValue) {
        this.assignment = assignment;
        this.logValue = logValue;
    }

    static Likeliest of(Plan plan, Step[] steps, Factor[] factors, Budget budget) {
        Factor[] slots = Sums.inLogs(steps, factors, true, budget);
        int[] assignment = Scopes.unassigned(plan.states.length);
        plan.trace(
                steps,
                0,
                (step, slot, cell) -> step.logTerms(
                        slots[step.left].values, slots[step.right].values, cell, new double[step.terms()]),
                assignment);
        return new Likeliest(assignment, slots[slots.length - 1].log(0));
    }

    /** Each variable's state, or {@link Factor#FREE} for one that no factor names. */
    public int[] assignment() {
        return assignment;
    }

    /** The logarithm of the product there; negative infinity if it is zero everywhere. */
    public double logValue() {
        return logValue;
    }
}
