package dev.dnet.cli;

import dev.dnet.dsl.format.Formatter;
import dev.dnet.dsl.format.TableLayout;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.io.network.Export;
import dev.dnet.model.Definition;
import dev.dnet.model.Grid;
import dev.dnet.model.Model;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a network's variables and tables as a readable, labelled model. */
final class NetworkText {
    private NetworkText() {}

    static String of(Model.Kind kind, Export export) {
        var text = new StringBuilder(header(kind, export.name()) + "\n" + declarations(export.variables()));
        for (Table table : export.tables()) {
            double[] weights = export.weights().get(table.child());
            text.append("\n" + head(table) + (weights == null ? " = table" : " = dirichlet"))
                    .append(TableLayout.block(lines(table, weights == null ? table.cells() : weights)))
                    .append('\n');
        }
        return Formatter.format(text.toString());
    }

    static String header(Model.Kind kind, String name) {
        return (kind == Model.Kind.BAYESIAN ? "bayesian" : "dependency") + " network " + Spelling.name(name) + "\n";
    }

    /** A {@code var} line for each run of variables with the same states, which keeps their order. */
    static String declarations(List<Variable> variables) {
        var text = new StringBuilder();
        int start = 0;
        while (start < variables.size()) {
            String domain = domain(variables.get(start));
            int end = start + 1;
            while (end < variables.size()
                    && domain(variables.get(end)).equals(domain)
                    && names(variables.subList(start, end + 1)).length() + domain.length() < 100) {
                end++;
            }
            text.append("var " + names(variables.subList(start, end)) + " : " + domain + "\n");
            start = end;
        }
        return text.toString();
    }

    static String head(Definition definition) {
        return "p(" + name(definition.child())
                + (definition.parents().isEmpty() ? "" : " | " + names(definition.parents())) + ")";
    }

    static String name(Variable variable) {
        return Spelling.name(variable.name());
    }

    private static String names(List<Variable> variables) {
        return variables.stream().map(NetworkText::name).collect(Collectors.joining(", "));
    }

    private static String domain(Variable variable) {
        return variable.cuts().isEmpty()
                ? "{" + String.join(", ", spelled(variable.states())) + "}"
                : variable.cuts().stream()
                        .map(cut -> BigDecimal.valueOf(cut).stripTrailingZeros().toPlainString())
                        .collect(Collectors.joining(", ", "cut(", ")"));
    }

    private static List<TableLayout.Line> lines(Table table, double[] cells) {
        int width = table.child().size();
        List<TableLayout.Line> lines = new ArrayList<>();
        if (!table.parents().isEmpty()) {
            lines.add(new TableLayout.Line(
                    table.parents().stream().map(NetworkText::name).toList(),
                    spelled(table.child().states())));
        }
        for (int row = 0; row < cells.length / width; row++) {
            lines.add(new TableLayout.Line(spelled(Grid.labels(table.parents(), row)), Export.row(cells, row, width)));
        }
        return lines;
    }

    private static List<String> spelled(List<String> states) {
        return states.stream().map(Spelling::state).toList();
    }
}
