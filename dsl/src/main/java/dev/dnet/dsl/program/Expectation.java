package dev.dnet.dsl.program;

import java.util.List;
import java.util.OptionalDouble;

/**
 * An {@code expect} statement. A bare name may be a word or a constant, so the field's type decides which is meant.
 *
 * @param fields the path to the field; empty for {@code value}
 * @param word the right-hand side as a word; empty if it is arithmetic
 * @param number the right-hand side as a number, if it is one
 */
public record Expectation(
        String query, List<String> fields, String word, OptionalDouble number, double tolerance, Location location) {}
