package dev.dnet.dsl.syntax;

import dev.dnet.dsl.ast.ModelFile;
import dev.dnet.dsl.ast.Statement;
import java.util.ArrayList;
import java.util.List;

/** The statements of a source that parse, and one error for each that does not. */
public record ParsedFile(Tokens tokens, List<Statement> statements, List<Broken> broken) {
    private static final int MOST_ERRORS = 20;

    /** How many lines that each look like a statement may in truth be one statement. */
    private static final int MOST_JOINED = 32;

    /** Text that is no statement, with the word that it starts with. */
    public record Broken(Span span, String firstWord, SyntaxError error) {
        /** Whether the model and the other queries mean the same without it. */
        public boolean isQuestion() {
            return firstWord.equals("query") || firstWord.equals("expect");
        }
    }

    public static ParsedFile of(Source source) {
        Tokens tokens = Tokens.of(source);
        ParsedFile file = new ParsedFile(tokens, new ArrayList<>(), new ArrayList<>());
        Parse whole = new Parse(tokens, Grammar.FILE, 0, tokens.size());
        SyntaxError refusal = whole.refusal();
        if (refusal != null && whole.isTooLong()) {
            file.broken.add(new Broken(refusal.span(), "", refusal));
        } else if (!file.keep(whole)) {
            file.readOneByOne();
        }
        return file;
    }

    public Source source() {
        return tokens.source();
    }

    /** Keeps an error within its own statement, by parsing from each line that seems to start one to the next. */
    private void readOneByOne() {
        int from = 0;
        while (from < tokens.size() && broken.size() < MOST_ERRORS) {
            int to = nextStart(from);
            Parse first = new Parse(tokens, Grammar.FILE, from, to);
            Parse joined = first;
            int joinedTo = to;
            for (int n = 0; n < MOST_JOINED && joined.ranOut() && joinedTo < tokens.size(); n++) {
                joinedTo = nextStart(joinedTo);
                joined = new Parse(tokens, Grammar.FILE, from, joinedTo);
            }
            if (keep(joined)) {
                from = joinedTo;
            } else {
                from = reject(first, from, to);
            }
        }
        if (from < tokens.size()) {
            Span rest = tokens.span(from, tokens.size());
            broken.add(new Broken(
                    rest,
                    "",
                    SyntaxError.limit(
                            tokens.span(from),
                            "the rest of the file was not read, after " + MOST_ERRORS + " syntax errors",
                            "Mend those first.")));
        }
    }

    /** Records the error in a run of tokens, and returns the token to go on from. */
    private int reject(Parse parse, int from, int to) {
        int start = from;
        if (parse.refusal() == null && !parse.ranOut() && tokens.startsLine(parse.stoppedAt()) && parse.couldEnd()) {
            start = parse.stoppedAt();
            keep(new Parse(tokens, Grammar.FILE, from, start));
        }
        // A line that follows an operator, such as the rest of a long ratio, belongs to the broken statement.
        int end = to;
        while (end < tokens.size() && tokens.is(end, "p") && tokens.isAny(end - 1, "+-*/(") && !parse.ranOut()) {
            end = nextStart(end);
        }
        broken.add(new Broken(tokens.span(start, end), tokens.text(start), parse.error()));
        return end;
    }

    private boolean keep(Parse parse) {
        if (parse.tree() instanceof ModelFile file) {
            statements.addAll(file.getStatements());
            return true;
        }
        return false;
    }

    private int nextStart(int from) {
        int token = from + 1;
        while (token < tokens.size() && !tokens.seemsToStartStatement(token)) {
            token++;
        }
        return token;
    }
}
