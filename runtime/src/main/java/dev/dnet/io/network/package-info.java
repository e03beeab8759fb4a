/** Reads and writes Bayesian networks in other tools' formats. Start at {@link dev.dnet.io.network.NetworkFormat}. */
package dev.dnet.io.network;
