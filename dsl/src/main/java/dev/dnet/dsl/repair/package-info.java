/** Writes the tables of a repaired dependency network back into its text. */
package dev.dnet.dsl.repair;
