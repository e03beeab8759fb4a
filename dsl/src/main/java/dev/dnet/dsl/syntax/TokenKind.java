package dev.dnet.dsl.syntax;

/** What a token is, whatever it means in its place. */
public enum TokenKind {
    /** An identifier or a keyword. */
    WORD,
    STRING,
    NUMBER,
    SYMBOL,
    /** A stray character, or a string or comment that is never closed. */
    INVALID
}
