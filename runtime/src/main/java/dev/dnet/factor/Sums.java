package dev.dnet.factor;

import dev.dnet.run.Budget;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * One forward pass of a plan, with its partial sums kept for a reverse pass or for sampling. It runs on plain doubles
 * while bounds prove that no product leaves their range, and otherwise starts again on logarithms.
 */
public final class Sums {
    private static final double SMALLEST = 1e-290;
    private static final double LARGEST = 1e290;
    private static final int CELLS_BETWEEN_CHECKS = 4096;

    private final Plan plan;
    private final Step[] steps;
    private final Budget budget;

    /** The inputs, the constant 1, and each step's result, as the step that reads them saw them. */
    private final Factor[] operands;

    /** Each step's result as it was computed, before any rescaling. */
    private final Factor[] results;

    /** With a scratch, partial sums are dropped once read, and only {@link #result} may be asked for. */
    Sums(Plan plan, Step[] steps, Factor[] factors, @Nullable Scratch scratch, Budget budget) {
        this.plan = plan;
        this.steps = steps;
        this.budget = budget;
        operands = Arrays.copyOf(factors, factors.length + 1 + steps.length);
        operands[factors.length] = Factor.UNIT;
        results = new Factor[operands.length];
        for (int i = 0; i < steps.length; i++) {
            if (!run(steps[i], factors.length + 1 + i, scratch)) {
                Factor[] logs = inLogs(steps, factors, false, budget);
                System.arraycopy(logs, 0, operands, 0, logs.length);
                System.arraycopy(logs, 0, results, 0, logs.length);
                break;
            }
        }
    }

    private boolean run(Step step, int slot, @Nullable Scratch scratch) {
        if (operands[step.left].logarithmic || operands[step.right].logarithmic) {
            return false;
        }
        if (!fits(step)) {
            operands[step.left] = operands[step.left].rescaled(cells(step.left));
            operands[step.right] = operands[step.right].rescaled(cells(step.right));
            if (!fits(step)) {
                return false;
            }
        }
        if (step.size > CELLS_BETWEEN_CHECKS) {
            budget.check();
        }
        Factor a = operands[step.left];
        Factor b = operands[step.right];
        double[] out = scratch == null || slot == results.length - 1 ? new double[step.size] : scratch.take(step.size);
        step.sumProducts(a.values, b.values, out, budget);
        results[slot] = new Factor(
                step.scope,
                out,
                a.logScale + b.logScale,
                false,
                a.least * b.least,
                a.greatest * b.greatest * step.terms());
        operands[slot] = results[slot];
        if (scratch != null) {
            drop(step.left, scratch);
            drop(step.right, scratch);
        }
        return true;
    }

    private int cells(int slot) {
        return slot > plan.scopes.length ? steps[slot - plan.scopes.length - 1].size : operands[slot].size();
    }

    private void drop(int slot, Scratch scratch) {
        if (slot > plan.scopes.length) {
            scratch.give(results[slot].values);
            results[slot] = Factor.UNIT;
            operands[slot] = Factor.UNIT;
        }
    }

    private boolean fits(Step step) {
        Factor a = operands[step.left];
        Factor b = operands[step.right];
        return a.least * b.least > SMALLEST && a.greatest * b.greatest * step.terms() < LARGEST;
    }

    static Factor[] inLogs(Step[] steps, Factor[] factors, boolean greatest, Budget budget) {
        Factor[] slots = new Factor[factors.length + 1 + steps.length];
        for (int i = 0; i <= factors.length; i++) {
            Factor input = i < factors.length ? factors[i] : Factor.UNIT;
            slots[i] = new Factor(input.variables, input.logs(), 0, true, 0, 0);
        }
        for (int i = 0; i < steps.length; i++) {
            budget.check();
            Step step = steps[i];
            double[] logs = step.combineLogs(slots[step.left].values, slots[step.right].values, greatest);
            slots[factors.length + 1 + i] = new Factor(step.scope, logs, 0, true, 0, 0);
        }
        return slots;
    }

    /** The unnormalised table over the kept variables. Its {@link Factor#logSum} is the log partition sum. */
    public Factor result() {
        return results[results.length - 1];
    }

    /** The reverse pass: every factor's and variable's marginal under the normalised product. */
    public Beliefs beliefs() {
        return beliefs(result().normalised());
    }

    /** The same, had the kept variables this distribution, or difference of two. It must be zero wherever the result is. */
    public Beliefs beliefs(double[] keptDistribution) {
        plan.requireRoomForBeliefs(budget);
        int inputs = plan.scopes.length;
        double[][] beliefs = new double[operands.length][];
        beliefs[beliefs.length - 1] = keptDistribution;
        for (int i = steps.length - 1; i >= 0; i--) {
            share(steps[i], inputs + 1 + i, beliefs);
        }
        return new Beliefs(plan.states, plan.scopes, Arrays.copyOf(beliefs, inputs));
    }

    private void share(Step step, int slot, double[][] beliefs) {
        if (step.size > CELLS_BETWEEN_CHECKS) {
            budget.check();
        }
        double[] a = operands[step.left].values;
        double[] b = operands[step.right].values;
        double[] toA = new double[a.length];
        double[] toB = new double[b.length];
        if (results[slot].logarithmic) {
            step.shareLogs(a, b, results[slot].values, beliefs[slot], toA, toB);
        } else {
            step.share(a, b, results[slot].values, beliefs[slot], toA, toB);
        }
        beliefs[step.left] = toA;
        beliefs[step.right] = toB;
        beliefs[slot] = Factor.UNIT.values;
    }

    /** Draws the factors' variables into an assignment. The plan must keep none, and the sum must be positive. */
    public void draw(UniformRandomProvider random, int[] assignment) {
        plan.trace(
                steps,
                0,
                (step, slot, cell) ->
                        step.drawTerm(operands[step.left], operands[step.right], results[slot], cell, random),
                assignment);
    }
}
