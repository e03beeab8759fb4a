/** The laws of uncertain answers: Betas, their mixtures and samples, with the gamma draws behind Dirichlet rows. */
package dev.dnet.law;
