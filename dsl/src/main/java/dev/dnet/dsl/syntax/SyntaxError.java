package dev.dnet.dsl.syntax;

import java.util.List;

/**
 * Why some text does not parse.
 *
 * @param code {@code syntax}, or {@code limit} when the text is too large or too deep
 * @param fix edits that would probably mend it; often none
 */
public record SyntaxError(String code, Span span, String message, String remedy, List<Edit> fix) {
    SyntaxError(Span span, String message, String remedy) {
        this("syntax", span, message, remedy, List.of());
    }

    static SyntaxError limit(Span span, String message, String remedy) {
        return new SyntaxError("limit", span, message, remedy, List.of());
    }

    SyntaxError fixedBy(Edit edit) {
        return new SyntaxError(code, span, message, remedy, List.of(edit));
    }
}
