package dev.dnet.dsl.syntax;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The tokens of a source, in flat arrays because a table may hold millions. Comments are kept apart. */
public final class Tokens {
    /** The words that statements begin with. */
    public static final List<String> STATEMENT_WORDS = List.of(
            "dependency", "bayesian", "domain", "var", "const", "import", "data", "prior", "p", "query", "expect");

    private static final Set<String> STATEMENT_WORD_SET = Set.copyOf(STATEMENT_WORDS);
    private static final TokenKind[] KINDS = TokenKind.values();

    private final Source source;
    private final byte[] kinds;
    private final int[] starts;
    private final int[] ends;
    private final int size;
    private final List<Span> comments;

    Tokens(Source source, byte[] kinds, int[] starts, int[] ends, int size, List<Span> comments) {
        this.source = source;
        this.kinds = kinds;
        this.starts = starts;
        this.ends = ends;
        this.size = size;
        this.comments = List.copyOf(comments);
    }

    public static Tokens of(Source source) {
        return new Lexer(source).read();
    }

    public Source source() {
        return source;
    }

    public int size() {
        return size;
    }

    public List<Span> comments() {
        return comments;
    }

    public TokenKind kind(int token) {
        return token >= 0 && token < size ? KINDS[kinds[token]] : TokenKind.INVALID;
    }

    public int start(int token) {
        return starts[token];
    }

    public int end(int token) {
        return ends[token];
    }

    public Span span(int token) {
        return new Span(starts[token], ends[token]);
    }

    /** The text from token {@code from} up to but not including token {@code to}; empty if they are the same. */
    public Span span(int from, int to) {
        return from < to ? new Span(starts[from], ends[to - 1]) : Span.at(from == 0 ? 0 : ends[from - 1]);
    }

    /** A token's text, or nothing beyond either end of the source. */
    public String text(int token) {
        return token >= 0 && token < size ? source.text().substring(starts[token], ends[token]) : "";
    }

    public boolean is(int token, String text) {
        return token >= 0
                && token < size
                && ends[token] - starts[token] == text.length()
                && source.text().startsWith(text, starts[token]);
    }

    public boolean isAny(int token, String symbols) {
        return kind(token) == TokenKind.SYMBOL && symbols.indexOf(source.text().charAt(starts[token])) >= 0;
    }

    /** Whether the grammar gives a token a meaning of its own. Where a name may stand, it is still a name. */
    public boolean isKeyword(int token) {
        return kind(token) == TokenKind.WORD && Grammar.isLiteral(text(token));
    }

    /** Whether a token could name a variable or a state. */
    public boolean isLabel(int token) {
        return kind(token) == TokenKind.WORD || kind(token) == TokenKind.STRING || kind(token) == TokenKind.NUMBER;
    }

    /** The first token that starts at or after an offset, or {@link #size()}. */
    public int firstFrom(int offset) {
        int found = Arrays.binarySearch(starts, 0, size, offset);
        return found >= 0 ? found : -found - 1;
    }

    public boolean startsLine(int token) {
        return token == 0 || source.line(ends[token - 1] - 1) < source.line(starts[token]);
    }

    /** Where a new line can follow a statement: the end of its last line, unless more text runs on from there. */
    public int breakAfter(Span statement) {
        int end = source.lineSpan(source.line(statement.end())).end();
        boolean runsOn = firstFrom(statement.end()) < firstFrom(end) || isInComment(end);
        return runsOn ? statement.end() : end;
    }

    private boolean isInComment(int offset) {
        int found = Collections.binarySearch(comments, Span.at(offset), Comparator.comparingInt(Span::start));
        return found < -1 && offset < comments.get(-found - 2).end();
    }

    /** Whether a token looks like the start of a statement. Only text that does not parse needs this guess. */
    public boolean seemsToStartStatement(int token) {
        return kind(token) == TokenKind.WORD
                && !isAny(token + 1, ",|;>*/+-=:})]!~")
                && STATEMENT_WORD_SET.contains(text(token))
                && startsLine(token)
                // An indented word that is alone on its line is more likely a label in the making.
                && (source.column(starts[token]) == 0 || (token + 1 < size && !startsLine(token + 1)));
    }

    /** Whether a token is the {@code <} before the rows of a table. */
    public boolean opensTable(int token) {
        return is(token, "<")
                && is(token - 2, "=")
                && kind(token - 1) == TokenKind.WORD
                && !is(token - 1, "logit")
                && !is(token - 1, "noisy_or");
    }

    /** The {@code >} that closes a table, or else the token where the next statement seems to start. */
    public int tableEnd(int open) {
        int token = open + 1;
        while (token < size && !is(token, ">") && !seemsToStartStatement(token)) {
            token++;
        }
        return token;
    }

    /** The comment on the lines just above a span, or else after it on its last line, without the comment marks. */
    public String commentOn(Span span) {
        int after = 0;
        for (int high = comments.size(); after < high; ) {
            int middle = (after + high) >>> 1;
            if (comments.get(middle).start() < span.start()) {
                after = middle + 1;
            } else {
                high = middle;
            }
        }
        int before = firstFrom(span.start()) - 1;
        int lineOfCodeBefore = before < 0 ? -1 : source.line(ends[before]);
        StringBuilder text = new StringBuilder();
        int line = source.line(span.start());
        for (int i = after - 1; i >= 0 && source.line(comments.get(i).end()) >= line - 1; i--) {
            line = source.line(comments.get(i).start());
            if (line <= lineOfCodeBefore) {
                break;
            }
            text.insert(0, bare(comments.get(i)) + "\n");
        }
        if (text.isEmpty() && after < comments.size()) {
            Span next = comments.get(after);
            return source.line(next.start()) == source.line(span.end()) ? bare(next) : "";
        }
        return text.toString().strip();
    }

    private String bare(Span comment) {
        String text = source.text(comment);
        return (text.startsWith("//")
                        ? text.replaceFirst("^/+", "")
                        : text.replaceAll("(?m)^/\\*+|\\*+/\\z|^\\s*\\* ", ""))
                .strip();
    }
}
