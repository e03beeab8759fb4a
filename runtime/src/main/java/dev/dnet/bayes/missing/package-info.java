/** Sums missing cells out of a Bayesian network's posterior, by data augmentation. */
package dev.dnet.bayes.missing;
