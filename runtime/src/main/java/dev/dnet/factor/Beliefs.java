package dev.dnet.factor;

/**
 * Marginals of a normalised product of factors, all from one reverse pass. A pass from a difference of distributions
 * gives differences, and then only {@link #ofFactor} has a meaning.
 */
public final class Beliefs {
    private final int[] states;
    private final int[][] scopes;
    private final double[][] beliefs;

    /** For each variable, one more than the index of the smallest factor that names it. */
    private final int[] homes;

    Beliefs(int[] states, int[][] scopes, double[][] beliefs) {
        this.states = states;
        this.scopes = scopes;
        this.beliefs = beliefs;
        homes = new int[states.length];
        for (int factor = 0; factor < scopes.length; factor++) {
            offer(factor);
        }
    }

    private void offer(int factor) {
        for (int variable : scopes[factor]) {
            if (homes[variable] == 0 || beliefs[factor].length < beliefs[homes[variable] - 1].length) {
                homes[variable] = factor + 1;
            }
        }
    }

    /**
     * The joint distribution of one factor's variables. Divided by the factor's cell, it is the derivative of the log
     * partition sum by that cell.
     */
    public double[] ofFactor(int index) {
        return beliefs[index];
    }

    /** The distribution of a variable that some factor names. */
    public double[] ofVariable(int variable) {
        double[] belief = beliefs[homes[variable] - 1];
        int stride = Scopes.stride(states, scopes[homes[variable] - 1], variable);
        double[] marginal = new double[states[variable]];
        double total = 0;
        for (int cell = 0, state = 0; cell < belief.length; state = state + 1 == marginal.length ? 0 : state + 1) {
            double sum = 0;
            for (int end = cell + stride; cell < end; cell++) {
                sum += belief[cell];
            }
            marginal[state] += sum;
            total += sum;
        }
        // Dividing by the total makes a certain state exactly 1, whatever the rounding on the way.
        for (int state = 0; total > 0 && state < marginal.length; state++) {
            marginal[state] /= total;
        }
        return marginal;
    }
}
