package dev.dnet.io.network;

import dev.dnet.model.Grid;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes BIF with labelled rows and bare names, the dialect that other tools agree on. */
final class BifWriter {
    private static final String KEYWORDS = "network|variable|probability|property|type|discrete|default|table";

    /** A word may start with digits as long as it cannot be taken for a number. */
    private static final String WORD = "(?!(?:" + KEYWORDS + ")$)(?![0-9]+[eE][-0-9])[0-9]*[A-Za-z_][A-Za-z0-9_.%-]*";

    private static final Pattern VARIABLE = Pattern.compile(WORD);
    private static final Pattern STATE = Pattern.compile(WORD + "|-?[0-9]+");

    private BifWriter() {}

    static String write(Export export) {
        export.requireNames(
                "BIF, as other tools read it,",
                VARIABLE,
                STATE,
                "Write .xmlbif, which takes any name, or rename it with ASCII letters, digits and underscores.");
        var text = new StringBuilder("network ");
        text.append(VARIABLE.matcher(export.name()).matches() ? export.name() : "unknown")
                .append(" {\n}\n");
        for (Variable variable : export.variables()) {
            text.append("variable " + variable.name() + " {\n  type discrete [ " + variable.size() + " ] { "
                    + String.join(", ", variable.states()) + " };\n}\n");
        }
        for (Table table : export.tables()) {
            String parents = table.parents().stream().map(Variable::name).collect(Collectors.joining(", "));
            text.append(
                    "probability ( " + table.child().name() + (parents.isEmpty() ? "" : " | " + parents) + " ) {\n");
            int width = table.child().size();
            for (int row = 0; row < table.cells().length / width; row++) {
                String label =
                        parents.isEmpty() ? "table" : "(" + String.join(", ", Grid.labels(table.parents(), row)) + ")";
                text.append("  " + label + " " + String.join(", ", Export.row(table.cells(), row, width)) + ";\n");
            }
            text.append("}\n");
        }
        return text.toString();
    }
}
