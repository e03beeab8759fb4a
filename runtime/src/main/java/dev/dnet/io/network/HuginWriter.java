package dev.dnet.io.network;

import dev.dnet.io.Decimals;
import dev.dnet.model.Grid;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes Hugin's NET language, with Dirichlet row totals as experience tables. */
final class HuginWriter {
    private static final Pattern NODE = Pattern.compile(
            "(?!(?:net|node|potential|class|discrete|continuous|decision|utility|function|instance|data|states)$)"
                    + "[A-Za-z_][A-Za-z0-9_]*");
    private static final Pattern LABEL = Pattern.compile("[^\"\\\\\\p{Cntrl}]+");

    private HuginWriter() {}

    static String write(Export export) {
        export.requireNames(
                "Hugin's format",
                NODE,
                LABEL,
                "Write .xmlbif, or rename it: a node is an ASCII identifier, and a state has no quote or backslash.");
        var text = new StringBuilder("net\n{\n}\n");
        for (Variable variable : export.variables()) {
            text.append("\nnode " + variable.name() + "\n{\n  states = (\"" + String.join("\" \"", variable.states())
                    + "\");\n}\n");
        }
        for (Table table : export.tables()) {
            String parents = table.parents().stream().map(Variable::name).collect(Collectors.joining(" "));
            text.append("\npotential (" + table.child().name() + (parents.isEmpty() ? "" : " | " + parents) + ")\n{\n");
            int width = table.child().size();
            int[] sizes = Grid.sizes(table.parents());
            text.append("  data = ");
            nest(text, sizes, row -> "(" + String.join(" ", Export.row(table.cells(), row, width)) + ")");
            double[] weights = export.weights().get(table.child());
            if (weights != null) {
                text.append("  experience = ");
                nest(
                        text,
                        sizes.length == 0 ? new int[] {1} : sizes,
                        row -> Decimals.format(Arrays.stream(weights, row * width, (row + 1) * width)
                                .sum()));
            }
            text.append("}\n");
        }
        return text.toString();
    }

    /** One item a line, inside a pair of brackets for each parent. */
    private static void nest(StringBuilder text, int[] sizes, IntFunction<String> item) {
        int[] states = new int[sizes.length];
        int opening = sizes.length;
        boolean more = true;
        for (int row = 0; more; row++) {
            text.append(row == 0 ? "" : "\n    ").append("(".repeat(opening)).append(item.apply(row));
            more = Grid.advance(states, sizes);
            opening = 0;
            while (opening < sizes.length && states[sizes.length - 1 - opening] == 0) {
                opening++;
            }
            text.append(")".repeat(opening));
        }
        text.append(";\n");
    }
}
