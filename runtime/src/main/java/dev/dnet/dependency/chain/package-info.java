/** Markov chains over any conditionals, and the checks on their agreement. */
package dev.dnet.dependency.chain;
