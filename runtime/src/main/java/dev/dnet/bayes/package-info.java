/** Answers queries on Bayesian networks, and chooses the method for each. */
package dev.dnet.bayes;
