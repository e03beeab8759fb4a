/**
 * Exact inference on products of factors, shared by Bayesian and Markov networks. A {@link dev.dnet.factor.Plan} is
 * made from scopes alone and knows its cost; it then runs on any numbers of that shape.
 */
package dev.dnet.factor;
