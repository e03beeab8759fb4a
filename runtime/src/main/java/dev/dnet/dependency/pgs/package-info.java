/** Pseudo-Gibbs sampling, exact and sampled. */
package dev.dnet.dependency.pgs;
