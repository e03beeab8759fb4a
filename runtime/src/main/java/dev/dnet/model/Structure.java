package dev.dnet.model;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A model's graph: checks that each variable has one definition, and that a Bayesian network has no cycle. */
final class Structure {
    private final List<Variable> variables;
    private final Map<String, Integer> positions = new LinkedHashMap<>();
    private final Definition[] definitions;
    private final int[] parentsFirst;

    Structure(Model.Kind kind, List<Variable> variables, List<Definition> given) {
        this.variables = variables;
        for (Variable variable : variables) {
            if (positions.putIfAbsent(variable.name(), positions.size()) != null) {
                throw new DnetException(
                        Finding.error("duplicate-name", variable + " is declared twice", "Remove or rename one.")
                                .at(new Place.Declaration(variable.name())));
            }
        }
        definitions = new Definition[variables.size()];
        given.forEach(definition -> add(kind, definition));
        for (int i = 0; i < definitions.length; i++) {
            if (definitions[i] == null) {
                Variable variable = variables.get(i);
                throw new DnetException(Finding.error(
                                "missing-conditional",
                                variable + " has no conditional",
                                "Write p(" + variable + " | ...) = table<...>, or p(" + variable
                                        + " | ...) alone to learn it from data.")
                        .at(new Place.Declaration(variable.name())));
            }
        }
        parentsFirst = kind == Model.Kind.BAYESIAN ? sort() : new int[0];
    }

    List<Definition> definitions() {
        return List.of(definitions);
    }

    int[] parentsFirst() {
        return parentsFirst.clone();
    }

    int indexOf(String name) {
        Integer index = positions.get(name);
        if (index == null) {
            throw new DnetException(Finding.error(
                    "unknown-variable",
                    Words.name(name) + " is not a variable of this model",
                    Words.offer(name, positions.keySet())));
        }
        return index;
    }

    int indexOf(Variable variable) {
        int index = indexOf(variable.name());
        if (!variables.get(index).equals(variable)) {
            throw new DnetException(Finding.error(
                    "unknown-variable", variable + " has other states in this model", "Use the model's own variable."));
        }
        return index;
    }

    int[] indicesOf(List<Variable> some) {
        int[] indices = new int[some.size()];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = indexOf(some.get(i));
        }
        return indices;
    }

    private void add(Model.Kind kind, Definition definition) {
        Variable child = definition.child();
        Place head = new Place.Head(child.name());
        int index = indexOf(child);
        if (definitions[index] != null) {
            throw new DnetException(Finding.error("duplicate-conditional", child + " has two conditionals", "Keep one.")
                    .at(head));
        }
        Set<Integer> seen = new HashSet<>();
        for (Variable member : definition.family()) {
            if (!seen.add(indexOf(member))) {
                throw new DnetException(Finding.error(
                                "duplicate-name",
                                member + " appears twice in " + definition.label(),
                                "Name each variable once.")
                        .at(head));
            }
        }
        if (definition instanceof Observed && kind == Model.Kind.DEPENDENCY) {
            throw new DnetException(Finding.error(
                            "wrong-network",
                            "observed roots belong to a Bayesian network",
                            "In a dependency network, give " + child + " a conditional of its own.")
                    .at(head));
        }
        definitions[index] = definition;
    }

    // Depth first with its own stack, since chains may be thousands long.
    private int[] sort() {
        int count = definitions.length;
        int[] order = new int[count];
        int[] nextParent = new int[count];
        boolean[] open = new boolean[count];
        boolean[] done = new boolean[count];
        int placed = 0;
        Deque<Integer> path = new ArrayDeque<>();
        for (int start = 0; start < count; start++) {
            if (!done[start]) {
                path.push(start);
            }
            while (!path.isEmpty()) {
                int node = path.element();
                open[node] = true;
                List<Variable> parents = definitions[node].parents();
                if (nextParent[node] == parents.size()) {
                    open[node] = false;
                    done[node] = true;
                    order[placed++] = path.pop();
                    continue;
                }
                int parent = indexOf(parents.get(nextParent[node]++));
                if (open[parent]) {
                    throw cycle(parent, path);
                }
                if (!done[parent]) {
                    path.push(parent);
                }
            }
        }
        return order;
    }

    private DnetException cycle(int start, Deque<Integer> path) {
        Variable first = variables.get(start);
        String middle = path.stream()
                .takeWhile(node -> node != start)
                .map(node -> variables.get(node) + " -> ")
                .collect(Collectors.joining());
        return new DnetException(Finding.error(
                        "cycle",
                        "a Bayesian network cannot have the cycle " + first + " -> " + middle + first,
                        "Remove one of these arcs. If each conditional is meant given all the other variables, start the file with: dependency network Name")
                .at(new Place.Head(first.name())));
    }
}
