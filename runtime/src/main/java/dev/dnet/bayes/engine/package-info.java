/** Exact inference in a Bayesian network at one set of tables: pruning, probabilities, marginals and explanations. */
package dev.dnet.bayes.engine;
