/** Markov networks, among them the mean of the log members of the ensemble. */
package dev.dnet.dependency.markov;
