package dev.dnet.dsl.program;

/**
 * Something that a name in the text stands for.
 *
 * @param owner what a state or an option belongs to; variables that share a list of states share its owner
 */
public record Symbol(Kind kind, String owner, String name) {
    /** The kinds of name. Each has a name space of its own. */
    public enum Kind {
        NETWORK,
        VARIABLE,
        STATE,
        DOMAIN,
        CONSTANT,
        QUERY,
        METHOD,
        OPTION,
        /** A word with a fixed meaning that is no keyword, such as {@code table}, {@code bdeu} or {@code log}. */
        BUILTIN,
        FIELD,
        FILE
    }

    public static Symbol of(Kind kind, String name) {
        return new Symbol(kind, "", name);
    }
}
