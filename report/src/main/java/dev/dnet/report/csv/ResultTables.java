package dev.dnet.report.csv;

import dev.dnet.answer.Result;
import dev.dnet.dsl.run.Outcome;
import dev.dnet.io.csv.CsvOutput;
import dev.dnet.model.Variable;
import dev.dnet.report.FileNames;
import dev.dnet.report.layout.Sections;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Each result as one table of plain columns, at full precision, with the same field names as in JSON. */
public final class ResultTables {
    private ResultTables() {}

    /** A file name for each outcome that has an answer. */
    public static Map<String, Outcome> files(List<Outcome> outcomes, String prefix, FileNames names) {
        Map<String, Outcome> files = new LinkedHashMap<>();
        int number = 0;
        for (var section : Sections.of(outcomes)) {
            number++;
            for (Outcome outcome : section.outcomes()) {
                String method =
                        section.outcomes().size() > 1 ? "-" + outcome.answer().method() : "";
                String unique = names.claim(prefix + FileNames.of(outcome, number) + method);
                if (!outcome.failed()) {
                    files.put(unique + ".csv", outcome);
                }
            }
        }
        return files;
    }

    public static void write(Outcome outcome, Writer out) {
        try (CsvOutput csv = new CsvOutput(out)) {
            Result result = outcome.answer().result();
            if (result instanceof Result.Marginals marginals) {
                marginals(marginals, csv);
            } else if (result instanceof Result.Explanation mpe) {
                csv.row(Stream.concat(mpe.variables().stream().map(Variable::name), Stream.of("value"))
                        .toList());
                csv.row(Stream.concat(mpe.states().stream(), Stream.of(Double.toString(mpe.probability())))
                        .toList());
            } else {
                Map<String, Object> fields = outcome.answer().fields();
                List<?> axes = result instanceof Result.Distribution && fields.get("variables") instanceof List<?> names
                        ? names
                        : List.of();
                rows(fields.get("rows") instanceof List<?> rows ? rows : List.of(fields), axes, csv);
            }
        }
    }

    private static void marginals(Result.Marginals marginals, CsvOutput csv) {
        csv.row(List.of("variable", "state", "value"));
        for (int i = 0; i < marginals.variables().size(); i++) {
            Variable variable = marginals.variables().get(i);
            for (int state = 0; state < variable.size(); state++) {
                csv.row(List.of(
                        variable.name(),
                        variable.states().get(state),
                        Double.toString(marginals.probabilities().get(i)[state])));
            }
        }
    }

    /** Rows are flattened twice, for the header and then for the cells, so that a large joint is never held whole. */
    private static void rows(List<?> rows, List<?> axes, CsvOutput csv) {
        Set<String> columns = new LinkedHashSet<>();
        rows.forEach(row -> columns.addAll(flat(row).keySet()));
        if (!axes.isEmpty()) {
            columns.remove("states");
        }
        csv.row(Stream.concat(axes.stream().map(Object::toString), columns.stream())
                .toList());
        for (Object row : rows) {
            List<String> cells = new ArrayList<>();
            if (!axes.isEmpty() && ((Map<?, ?>) row).get("states") instanceof List<?> states) {
                states.forEach(state -> cells.add(state.toString()));
            }
            Map<String, String> flat = flat(row);
            columns.forEach(column -> cells.add(flat.getOrDefault(column, "")));
            csv.row(cells);
        }
    }

    private static Map<String, String> flat(Object row) {
        Map<String, String> cells = new LinkedHashMap<>();
        flatten("", row, cells);
        return cells;
    }

    /** A nested field gets a dotted name. A list of words shares one cell, and a list of records is left out. */
    private static void flatten(String name, Object value, Map<String, String> cells) {
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, inner) -> flatten(name.isEmpty() ? key.toString() : name + "." + key, inner, cells));
        } else if (!(value instanceof List<?> list)) {
            cells.put(name, value.toString());
        } else if (list.stream().noneMatch(Map.class::isInstance)) {
            cells.put(name, list.stream().map(Object::toString).collect(Collectors.joining("; ")));
        }
    }
}
