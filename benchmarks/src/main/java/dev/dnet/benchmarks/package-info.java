/** Simulation studies and timings, each with a main method, and JMH benchmarks of the kernels. */
package dev.dnet.benchmarks;
