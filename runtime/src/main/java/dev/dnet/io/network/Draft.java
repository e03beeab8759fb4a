package dev.dnet.io.network;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.io.InputFile;
import dev.dnet.model.Definition;
import dev.dnet.model.Dirichlet;
import dev.dnet.model.Learned;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Collects what a reader finds, and makes the checks that all formats share. */
final class Draft {
    /**
     * A table as the file has it, child fastest.
     *
     * @param weights whether the format allows rows that do not sum to 1
     * @param experience each row's Dirichlet total, or empty
     */
    record Entry(Learned head, int line, Numbers numbers, boolean weights, double[] experience) {}

    private final InputFile file;
    private final Map<String, Variable> variables = new LinkedHashMap<>();
    private final Map<Variable, Integer> lines = new HashMap<>();
    private final Map<Variable, Entry> entries = new HashMap<>();
    private final List<Finding> findings = new ArrayList<>();
    private String name;

    Draft(InputFile file) {
        this.file = file;
        name = file.name().substring(0, Math.max(0, file.name().lastIndexOf('.')));
    }

    void name(String given) {
        name = given.isBlank() || given.equals("unknown") ? name : given;
    }

    Variable declare(String variableName, List<String> states, int line) {
        Variable variable = located(line, () -> Variable.of(variableName, states));
        if (variables.putIfAbsent(variableName, variable) != null) {
            throw file.error(line, "duplicate-name", variable + " is declared twice", "Remove or rename one.");
        }
        lines.put(variable, line);
        return variable;
    }

    boolean declares(String variableName) {
        return variables.containsKey(variableName);
    }

    Variable variable(String variableName, int line) {
        Variable variable = variables.get(variableName);
        if (variable == null) {
            throw file.error(
                    line,
                    "unknown-variable",
                    Words.name(variableName) + " is not declared in " + file.name(),
                    Words.offer(variableName, variables.keySet()));
        }
        return variable;
    }

    /** A table's child and parents, refused if it would be too large. */
    Learned head(String child, List<String> parents, int line) {
        List<Variable> given = new ArrayList<>();
        for (String parent : parents) {
            given.add(variable(parent, line));
        }
        Learned head = new Learned(variable(child, line), given);
        located(line, head::tableSize);
        return head;
    }

    void define(Learned head, int line, Numbers numbers) {
        define(new Entry(head, line, numbers, false, new double[0]));
    }

    void define(Entry entry) {
        Variable child = entry.head().child();
        if (entries.putIfAbsent(child, entry) != null) {
            throw file.error(entry.line(), "duplicate-conditional", child + " has two tables", "Keep one.");
        }
    }

    DnetException unsupported(int line, String node, String kind) {
        return file.error(
                line,
                "unsupported-node",
                Words.name(node) + " is " + ("aeio".indexOf(kind.charAt(0)) < 0 ? "a " : "an ") + kind
                        + " node, which dnet does not model",
                "Remove it, or turn it into a discrete chance node with a table, in the tool that made the file.");
    }

    /** Runs a step whose errors belong on a line of the file. */
    <T> T located(int line, Supplier<T> step) {
        try {
            return step.get();
        } catch (DnetException fault) {
            throw new DnetException(fault.reason(), fault.finding().at(file.at(line, 1)));
        }
    }

    ImportedNetwork finish(boolean withTables) {
        if (variables.isEmpty()) {
            throw file.malformed(1, file.name() + " declares no variables");
        }
        List<Definition> definitions = new ArrayList<>();
        for (Variable variable : variables.values()) {
            Entry entry = entries.get(variable);
            if (entry == null) {
                throw file.error(
                        lines.getOrDefault(variable, 1), "missing-conditional", variable + " has no table", "Add one.");
            }
            definitions.add(withTables ? definition(entry) : entry.head());
        }
        return new ImportedNetwork(name, List.copyOf(variables.values()), definitions, findings);
    }

    private Definition definition(Entry entry) {
        entry.numbers().require(entry.head().tableSize(), "the table", entry.line());
        try {
            Table table = table(entry);
            return Arrays.stream(entry.experience()).anyMatch(total -> total > 0) ? experienced(table, entry) : table;
        } catch (DnetException fault) {
            Finding finding = fault.finding();
            Finding placed = finding.at(file.at(lineOf(finding, entry), 1));
            throw new DnetException(
                    fault.reason(),
                    finding.code().equals("row-sum")
                            ? Finding.error(finding.code(), finding.message(), "Correct the row in the file.")
                                    .at(placed.places())
                            : placed);
        }
    }

    private Table table(Entry entry) {
        Learned head = entry.head();
        Numbers numbers = entry.numbers();
        try {
            return Table.of(head.child(), head.parents(), numbers.values(), numbers.places());
        } catch (DnetException fault) {
            if (!entry.weights()) {
                throw fault;
            }
            Table table = Table.ofWeights(head.child(), head.parents(), numbers.values(), numbers.places());
            findings.add(Finding.warning(
                            "normalised-weights",
                            fault.finding().message() + ", so the rows of this table were normalised, as Hugin does",
                            "If the numbers were meant as probabilities, correct the row.")
                    .at(file.at(lineOf(fault.finding(), entry), 1)));
            return table;
        }
    }

    private Dirichlet experienced(Table table, Entry entry) {
        double[] weights = table.cells().clone();
        int width = table.child().size();
        for (int cell = 0; cell < weights.length; cell++) {
            double total = entry.experience()[cell / width];
            weights[cell] *= total > 0 ? total : 1;
        }
        long without =
                Arrays.stream(entry.experience()).filter(total -> total <= 0).count();
        if (without > 0) {
            findings.add(Finding.warning(
                            "no-experience",
                            table.label() + " has " + Words.count((double) without, "row")
                                    + " without a positive experience count, each taken to be worth one case",
                            "Give each row the number of cases that it rests on.")
                    .at(file.at(entry.line(), 1)));
        }
        return new Dirichlet(table.child(), table.parents(), weights);
    }

    private static int lineOf(Finding finding, Entry entry) {
        int width = entry.head().child().size();
        for (Place place : finding.places()) {
            if (place instanceof Place.Row row) {
                return entry.numbers().line(row.row() * width);
            } else if (place instanceof Place.Cell cell) {
                return entry.numbers().line(cell.row() * width + cell.state());
            }
        }
        return entry.line();
    }
}
