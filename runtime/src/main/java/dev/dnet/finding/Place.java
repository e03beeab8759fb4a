package dev.dnet.finding;

import java.nio.file.Path;

/** What a finding is about, in the model's own terms. The language maps these to source ranges. */
public sealed interface Place {
    /** A variable's declaration. */
    record Declaration(String variable) implements Place {}

    /** The head of a variable's conditional. */
    record Head(String variable) implements Place {}

    /** A row of a variable's table, counted from 0 with the last parent fastest. */
    record Row(String variable, int row) implements Place {}

    /** One cell of a variable's table. */
    record Cell(String variable, int row, int state) implements Place {}

    /** An option of the query's method. */
    record Option(String name) implements Place {}

    /** A place in a data or network file, counted from 1. */
    record InFile(Path file, int line, int column) implements Place {}

    /** A statement that a model has at most one kind of. */
    enum Statement implements Place {
        HEADER,
        PRIOR,
        DATA
    }
}
