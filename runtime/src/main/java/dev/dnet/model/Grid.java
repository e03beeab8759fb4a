package dev.dnet.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Numbers every combination of some variables' states, the last variable fastest. */
public final class Grid {
    private Grid() {}

    /** How many combinations there are; a double, since it may be astronomical. */
    public static double count(List<Variable> variables) {
        double count = 1;
        for (Variable variable : variables) {
            count *= variable.size();
        }
        return count;
    }

    public static int[] sizes(List<Variable> variables) {
        int[] sizes = new int[variables.size()];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = variables.get(i).size();
        }
        return sizes;
    }

    /** How far the index moves for one step of each axis. */
    public static int[] strides(int[] sizes) {
        int[] strides = new int[sizes.length];
        int stride = 1;
        for (int i = sizes.length - 1; i >= 0; i--) {
            strides[i] = stride;
            stride *= sizes[i];
        }
        return strides;
    }

    public static int index(List<Variable> variables, int[] states) {
        int index = 0;
        for (int i = 0; i < variables.size(); i++) {
            index = index * variables.get(i).size() + states[i];
        }
        return index;
    }

    public static int[] states(List<Variable> variables, int index) {
        int[] states = new int[variables.size()];
        int rest = index;
        for (int i = states.length - 1; i >= 0; i--) {
            states[i] = rest % variables.get(i).size();
            rest /= variables.get(i).size();
        }
        return states;
    }

    /** Steps to the next combination, and returns false on wrapping round to the first. */
    public static boolean advance(int[] states, int[] sizes) {
        for (int i = sizes.length - 1; i >= 0; i--) {
            if (++states[i] < sizes[i]) {
                return true;
            }
            states[i] = 0;
        }
        return false;
    }

    /** For each cell of a grid, the sum of its states times the given steps: its index in another layout. */
    public static int[] offsets(int[] sizes, int[] steps) {
        int cells = 1;
        for (int size : sizes) {
            cells *= size;
        }
        int[] offsets = new int[cells];
        int filled = 1;
        for (int axis = sizes.length - 1; axis >= 0; axis--) {
            for (int state = 1; state < sizes[axis]; state++) {
                int shift = state * steps[axis];
                int start = state * filled;
                for (int i = 0; i < filled; i++) {
                    offsets[start + i] = offsets[i] + shift;
                }
            }
            filled *= sizes[axis];
        }
        return offsets;
    }

    /** The states' names at an index. */
    public static List<String> labels(List<Variable> variables, int index) {
        int[] states = states(variables, index);
        return IntStream.range(0, states.length)
                .mapToObj(i -> variables.get(i).states().get(states[i]))
                .toList();
    }

    /** Each variable's name, with its state's at an index. */
    public static Map<String, String> labelsByName(List<Variable> variables, int index) {
        List<String> labels = labels(variables, index);
        Map<String, String> byName = new LinkedHashMap<>();
        for (int i = 0; i < labels.size(); i++) {
            byName.put(variables.get(i).name(), labels.get(i));
        }
        return byName;
    }

    /** "A = a, B = b". */
    public static String describe(List<Variable> variables, int[] states) {
        var text = new StringJoiner(", ");
        for (int i = 0; i < variables.size(); i++) {
            text.add(variables.get(i).is(states[i]));
        }
        return text.toString();
    }

    public static String describe(List<Variable> variables, int index) {
        return describe(variables, states(variables, index));
    }
}
