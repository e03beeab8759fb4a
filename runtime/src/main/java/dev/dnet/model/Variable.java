package dev.dnet.model;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.run.Limits;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A named variable with a finite, ordered list of states. Two are equal when their names and states are. */
public final class Variable {
    private final String name;
    private final List<String> states;
    private final List<Double> cuts;
    private final Map<String, Integer> positions = new HashMap<>();

    private Variable(String name, List<String> states, List<Double> cuts) {
        this.name = name;
        this.states = List.copyOf(states);
        this.cuts = cuts;
        if (states.isEmpty() || states.size() > Limits.STATES) {
            throw invalid(
                    name,
                    Finding.error(
                            "bad-domain",
                            this + " has " + Words.count(states.size(), "state"),
                            "Give it between 1 and " + Words.count(Limits.STATES) + "."));
        }
        for (String state : states) {
            if (positions.putIfAbsent(state, positions.size()) != null) {
                throw invalid(
                        name,
                        Finding.error(
                                "duplicate-name",
                                this + " has the state " + Words.name(state) + " twice",
                                "Remove or rename one."));
            }
        }
    }

    public static Variable of(String name, String... states) {
        return of(name, List.of(states));
    }

    public static Variable of(String name, List<String> states) {
        return new Variable(name, states, List.of());
    }

    /** A numeric column cut into intervals, each closed on the left. */
    public static Variable cut(String name, double... points) {
        List<String> states = new ArrayList<>();
        String previous = "";
        for (int i = 0; i < points.length; i++) {
            if (!Double.isFinite(points[i]) || (i > 0 && points[i] <= points[i - 1])) {
                throw invalid(
                        name,
                        Finding.error(
                                "bad-domain",
                                "the cuts of " + Words.name(name) + " do not increase",
                                "List finite numbers from least to greatest."));
            }
            String point = BigDecimal.valueOf(points[i]).stripTrailingZeros().toPlainString();
            states.add(i == 0 ? "<" + point : "[" + previous + "," + point + ")");
            previous = point;
        }
        if (points.length > 0) {
            states.add(">=" + previous);
        }
        return new Variable(name, states, Arrays.stream(points).boxed().toList());
    }

    public String name() {
        return name;
    }

    public List<String> states() {
        return states;
    }

    public int size() {
        return states.size();
    }

    /** The cut points; empty unless this is a numeric column. */
    public List<Double> cuts() {
        return cuts;
    }

    /** The position of a state, or -1. */
    public int find(String state) {
        return positions.getOrDefault(state, -1);
    }

    /** The position of a state; an unknown one is an error that offers the near miss. */
    public int indexOf(String state) {
        int index = find(state);
        if (index < 0) {
            throw new DnetException(Finding.error(
                    "unknown-state", Words.name(state) + " is not a state of " + this, Words.offer(state, states)));
        }
        return index;
    }

    /** "X = yes". */
    public String is(int state) {
        return this + " = " + Words.name(states.get(state));
    }

    private static DnetException invalid(String name, Finding finding) {
        return new DnetException(finding.at(new Place.Declaration(name)));
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Variable that
                        && name.equals(that.name)
                        && states.equals(that.states)
                        && cuts.equals(that.cuts));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** The name as the language writes it. */
    @Override
    public String toString() {
        return Words.name(name);
    }
}
