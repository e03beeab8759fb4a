package dev.dnet.lsp.feature;

import static java.util.Map.entry;

import dev.dnet.dsl.syntax.Spelling;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the language's own words mean, for hover and completion. Methods and options describe themselves. */
final class Glossary {
    private static final int MOST_STATES = 20;

    private static final Map<String, String> MEANINGS = Map.ofEntries(
            entry(
                    "dependency",
                    "Each conditional is its variable's distribution given all the others. Cycles are normal, and the conditionals may conflict."),
            entry("bayesian", "The joint is the product of the conditionals, so there can be no cycle."),
            entry("domain", "Names a list of states that several variables can share."),
            entry("var", "Declares variables and their states."),
            entry("cut", "A numeric column, cut into intervals that are closed on the left."),
            entry("const", "Names a number."),
            entry("import", "Takes variables and tables from a BIF, XMLBIF, Hugin, XDSL, UAI or .dnet file."),
            entry("structure", "Takes the variables and their parents only, and leaves the tables to be learned."),
            entry("encoding", "The file's encoding, if it is not UTF-8."),
            entry("data", "Cases, from a CSV file whose columns are named like the variables."),
            entry("counts", "Cases as a cross-tabulation. The last variable runs across."),
            entry("weight", "The column that says how many cases each row stands for."),
            entry("prior", "Dirichlet weights for each conditional that has no right-hand side."),
            entry("k2", "A prior weight of 1 on each cell. It is the default."),
            entry("bdeu", "A prior worth this many cases, spread evenly over each table."),
            entry(
                    "bde",
                    "A prior worth this many cases, spread as the written tables say. The data then update those tables."),
            entry(
                    "p",
                    "As a statement, a variable's distribution given its parents. In a query, a probability, or a table over its bare variables."),
            entry("table", "Probabilities. Each row is one distribution."),
            entry("weights", "Numbers that are zero or more. Each row is normalised."),
            entry("dirichlet", "Dirichlet weights, which the data update. A zero means impossible."),
            entry("logit", "One predictor for each state but the reference, on the log-odds scale."),
            entry(
                    "noisy_or",
                    "Each cause that is present brings the state about on its own, with the given probability."),
            entry("leak", "The probability of the state when no cause is present."),
            entry("fit", "A main-effects regression on the data, by maximum likelihood."),
            entry("logistic", "Logistic regression; multinomial for more than two states."),
            entry("ordinal", "Proportional-odds regression, with the states in their declared order."),
            entry("select", "Drops parents one at a time, while that lowers the criterion."),
            entry("aic", "Akaike's criterion: 2 for each coefficient."),
            entry("bic", "The Bayesian criterion: log(cases) for each coefficient. It keeps fewer parents than aic."),
            entry("keep", "Parents that selection may not drop."),
            entry("observed", "Gives these roots the joint distribution of the data's rows."),
            entry("else", "Covers every combination that no row above does."),
            entry("_", "Matches any state."),
            entry("query", "Asks a question. With a name, expect can check its answer."),
            entry(
                    "using",
                    "The method. Several give their answers side by side; with none, dnet takes the best available."),
            entry("joint", "The table over every variable."),
            entry("marginals", "Each variable's distribution, given any evidence."),
            entry("mpe", "The most probable explanation: the likeliest state of every variable together."),
            entry("compatibility", "Whether one joint distribution has all the conditionals, and where they conflict."),
            entry("interactions", "Each conditional's canonical interactions, side by side."),
            entry("compare", "How far each method's joint is from the conditionals, and from the data."),
            entry("sensitivity", "The table rows that bear most on an answer: where more data would help most."),
            entry("coefficients", "A fit's terms, standard errors and odds ratios."),
            entry("score", "How well the model predicts the cases in a file."),
            entry("target", "Scores the prediction of this variable from the others."),
            entry("do", "Sets a variable by force, cutting it from its parents."),
            entry("odds", "x / (1 - x)."),
            entry("log", "The natural logarithm."),
            entry("exp", "The exponential."),
            entry("sqrt", "The square root."),
            entry("expect", "Checks a field of a named query's answer. If it does not hold, that is an error."),
            entry("within", "The greatest absolute difference that passes."));

    private Glossary() {}

    /** Empty for a word that has no entry. */
    static String meaning(String word) {
        return MEANINGS.getOrDefault(word, "");
    }

    /** A list of states as a declaration writes it, cut short if it is long. */
    static String states(List<String> states) {
        return states.stream()
                .limit(MOST_STATES)
                .map(Spelling::state)
                .collect(Collectors.joining(", ", "{", states.size() > MOST_STATES ? ", ...}" : "}"));
    }
}
