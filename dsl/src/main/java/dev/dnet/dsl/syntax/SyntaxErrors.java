package dev.dnet.dsl.syntax;

import dev.dnet.finding.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Puts a failed parse into plain words: what was found, what could stand there, and the likely slip. */
final class SyntaxErrors {
    private static final List<String> SYMBOLS =
            List.of("(", "{", "[", "<", ":", "=", "..", ",", "|", ";", ")", "}", "]", ">");

    private final Tokens tokens;
    private final Parse parse;
    private final int at;

    SyntaxErrors(Tokens tokens, Parse parse) {
        this.tokens = tokens;
        this.parse = parse;
        this.at = parse.stoppedAt();
    }

    SyntaxError explain() {
        if (!parse.ranOut() && tokens.kind(at) == TokenKind.INVALID) {
            return invalid(tokens, at);
        }
        if (!parse.ranOut() && parse.couldEnd()) {
            return surplus();
        }
        String expected = expected();
        if (parse.ranOut()) {
            return new SyntaxError(tokens.span(at - 1), "expected " + expected + " after " + shown(at - 1), form());
        }
        SyntaxError error =
                new SyntaxError(tokens.span(at), "expected " + expected + ", but found " + shown(at), hint());
        return misspelt(error, parse.acceptedKeywords());
    }

    static SyntaxError invalid(Tokens tokens, int token) {
        String text = tokens.text(token);
        Span span = tokens.span(token);
        if (text.startsWith("/*")) {
            return new SyntaxError(
                    new Span(span.start(), span.start() + 2), "this comment is never closed", "End it with */.");
        }
        if (text.startsWith("\"")) {
            return new SyntaxError(span, "this quoted name is never closed", "End it with \" on the same line.");
        }
        int c = text.codePointAt(0);
        String remedy = switch (c) {
            case '#' -> "A comment starts with //.";
            case '\'', '`', '‘', '’', '“', '”' -> "Quote names with straight double quotes: \"like this\".";
            case '−', '–', '—' -> "For a minus sign, type a plain hyphen: -.";
            case '%' -> "Write a percentage as a fraction, such as 25/100.";
            case '&' -> "Join events with a comma.";
            case '^' -> "There is no power operator; write exp(b * log(a)).";
            case 0, 0xFFFD -> "This may not be a text file. Save the model as UTF-8.";
            default -> "Remove it, or put the name that holds it in double quotes.";
        };
        boolean visible = !Character.isISOControl(c) && !Character.isIdentifierIgnorable(c);
        String shown = visible ? "'" + text + "'" : String.format(Locale.ROOT, "U+%04X", c);
        return new SyntaxError(span, "the character " + shown + " has no meaning here", remedy);
    }

    /** The text was complete before this token. */
    private SyntaxError surplus() {
        if (tokens.is(at, ";")) {
            return new SyntaxError(tokens.span(at), "a statement needs no ';' at its end", "Remove it.")
                    .fixedBy(new Edit(tokens.span(at), ""));
        }
        if (tokens.startsLine(at) && parse.accepts(TokenKind.WORD, "query")) {
            SyntaxError error = new SyntaxError(
                    tokens.span(at),
                    "no statement starts with " + shown(at),
                    "A statement starts with one of " + Words.and(Tokens.STATEMENT_WORDS) + ".");
            return misspelt(error, Tokens.STATEMENT_WORDS);
        }
        return misspelt(
                new SyntaxError(tokens.span(at), "unexpected " + shown(at) + " after " + shown(at - 1), hint()),
                parse.acceptedKeywords());
    }

    private SyntaxError misspelt(SyntaxError error, List<String> keywords) {
        Optional<String> near =
                tokens.kind(at) == TokenKind.WORD ? Words.nearMiss(tokens.text(at), keywords) : Optional.empty();
        return near.map(word -> new SyntaxError(error.span(), error.message(), "Did you mean " + word + "?")
                        .fixedBy(new Edit(tokens.span(at), word)))
                .orElse(error);
    }

    private String expected() {
        List<String> choices = new ArrayList<>();
        boolean name = parse.accepts(TokenKind.WORD, "name");
        boolean number = parse.accepts(TokenKind.NUMBER, "1");
        boolean arithmetic = number && parse.accepts(TokenKind.SYMBOL, "(");
        if (arithmetic) {
            choices.add(statementWord().equals("query") ? "a question, a probability or a number" : "a number");
        } else if (name || number) {
            choices.add(!name ? "a whole number" : number ? "a name or a whole number" : "a name");
        } else if (parse.accepts(TokenKind.STRING, "\"\"")) {
            choices.add("text in double quotes");
        }
        if (!arithmetic) {
            parse.acceptedKeywords().forEach(word -> choices.add("'" + word + "'"));
            SYMBOLS.stream()
                    .filter(symbol -> parse.accepts(TokenKind.SYMBOL, symbol))
                    .forEach(symbol -> choices.add("'" + symbol + "'"));
        }
        if (choices.isEmpty()) {
            return tokens.is(at - 2, "=") ? "a table in '<' and '>'" : "something else";
        }
        String last = choices.remove(choices.size() - 1);
        return choices.isEmpty() ? last : String.join(", ", choices) + " or " + last;
    }

    private String hint() {
        if (tokens.is(at, "=") && tokens.is(at - 1, "=")) {
            return "Write a single '='.";
        }
        if (tokens.isLabel(at - 1)
                && tokens.end(at - 1) == tokens.start(at)
                && (tokens.isLabel(at) || tokens.isAny(at, ".-/+"))) {
            return "A name with signs in it, or one that starts with a digit, needs double quotes.";
        }
        if (IntStream.range(parse.from(), at).anyMatch(i -> tokens.is(i, "P") && tokens.is(i + 1, "("))) {
            return "Write p in lower case.";
        }
        return form();
    }

    /** An example of the statement at hand. */
    private String form() {
        return switch (statementWord()) {
            case "dependency", "bayesian" -> "The form is: " + statementWord() + " network Name";
            case "domain" -> "The form is: domain YesNo = {yes, no}";
            case "var" -> "The form is: var X, Y : {a, \"b c\"}, or with 1..4, cut(20, 30) or a domain's name.";
            case "const" -> "The form is: const c = 1/7";
            case "import" -> "The form is: import \"network.bif\"";
            case "data" -> "The form is: data \"cases.csv\", or data counts(X, Y) = table<...>";
            case "prior" -> "The form is: prior k2, prior bdeu(1) or prior bde(10)";
            case "p" -> "The form is: p(X | Y, Z) = table<...>. To ask for a probability, start the line with query.";
            case "query" -> "The form is: query name = p(X = x | Y = y) using method(option: value)";
            case "expect" -> "The form is: expect name.field = 0.61 within 0.005";
            default -> "";
        };
    }

    private String statementWord() {
        return tokens.text(parse.from());
    }

    private String shown(int token) {
        String text = tokens.text(token);
        return "'" + (text.length() > 40 ? text.substring(0, 37) + "..." : text) + "'";
    }
}
