/** Conditionals learned from data, and joint draws from their posterior. */
package dev.dnet.dependency.learning;
