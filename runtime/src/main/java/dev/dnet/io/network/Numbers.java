package dev.dnet.io.network;

import dev.dnet.finding.Words;
import dev.dnet.io.Decimals;
import dev.dnet.io.InputFile;
import dev.dnet.model.Variable;
import java.util.Arrays;

/** A growing list of a table's numbers, each with its decimal places and its line. */
final class Numbers {
    private final InputFile file;
    private final Variable owner;
    private double[] values = new double[8];
    private int[] places = new int[8];
    private int[] lines = new int[8];
    private int size;

    Numbers(InputFile file, Variable owner) {
        this.file = file;
        this.owner = owner;
    }

    void add(String word, int line) {
        double value = Decimals.parse(word);
        if (Double.isNaN(value)) {
            throw file.error(
                    line,
                    "bad-cell",
                    "'" + word + "' is not a number in the table of " + owner,
                    "Write every number in full, with a decimal point.");
        }
        add(value, Decimals.places(word), line);
    }

    /** Adds the numbers in an XML element. */
    Numbers addAll(Element element) {
        int line = element.line();
        for (String text : element.content().toString().split("\n", -1)) {
            for (String word : text.split("\\s+")) {
                if (!word.isEmpty()) {
                    add(word, line);
                }
            }
            line++;
        }
        return this;
    }

    void copy(Numbers from, int index) {
        add(from.values[index], from.places[index], from.lines[index]);
    }

    void add(double value, int decimals, int line) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
            places = Arrays.copyOf(places, 2 * size);
            lines = Arrays.copyOf(lines, 2 * size);
        }
        values[size] = value;
        places[size] = decimals;
        lines[size++] = line;
    }

    /** Refuses a list of another length. */
    Numbers require(int expected, String what, int line) {
        if (size != expected) {
            throw file.error(
                    line,
                    "wrong-shape",
                    what + " of " + owner + " has " + Words.count(size, "number") + ", but needs "
                            + Words.count(expected),
                    "Check it against the states of the variable and its parents.");
        }
        return this;
    }

    double[] values() {
        return Arrays.copyOf(values, size);
    }

    int[] places() {
        return Arrays.copyOf(places, size);
    }

    int line(int index) {
        return lines[index];
    }
}
