package dev.dnet.dsl.compile;

import dev.dnet.model.Variable;

/**
 * States that several variables may share.
 *
 * @param owner tells these states from others of the same names
 * @param pattern a variable that has them
 */
record Domain(String owner, Variable pattern) {
    Variable variable(String name) {
        return pattern.cuts().isEmpty()
                ? Variable.of(name, pattern.states())
                : Variable.cut(
                        name,
                        pattern.cuts().stream().mapToDouble(Double::doubleValue).toArray());
    }
}
