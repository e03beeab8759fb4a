/** Builds the runtime's models and queries from statements, in stages, so that one slip gives one error. */
package dev.dnet.dsl.compile;
