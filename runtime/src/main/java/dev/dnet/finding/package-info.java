/** Errors, warnings and notes as values, placed in the terms of the model. */
package dev.dnet.finding;
