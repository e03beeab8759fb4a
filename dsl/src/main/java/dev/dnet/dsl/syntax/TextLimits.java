package dev.dnet.dsl.syntax;

/** How large a model's text may be. Each limit is checked before the work that it guards. */
public final class TextLimits {
    public static final int FILE_BYTES = 32 << 20;

    /** Words, numbers and signs outside tables. Each becomes several objects; a table's cells do not. */
    public static final int TOKENS = 1_000_000;

    /** States of all the variables and domains in a file. A short range can stand for thousands. */
    public static final int STATES = 1_000_000;

    /** Brackets within brackets, each of which costs the parser stack. */
    public static final int NESTING = 100;

    /** Numbers and probabilities in the arithmetic of one query. */
    public static final int QUERY_TERMS = 1_000;

    /** Terms of one {@code logit} predictor, once its brackets are multiplied out. */
    public static final int LOGIT_TERMS = 100_000;

    /** Files that import one another in a row. */
    public static final int IMPORT_DEPTH = 32;

    private TextLimits() {}
}
