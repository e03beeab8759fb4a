package dev.dnet.answer;

/**
 * The posterior of a number, with an equal-tailed interval.
 *
 * @param exact true only for a proved law
 * @param reason a sentence on why the law is exact, or how it was approximated
 */
public record Uncertainty(
        Law law, double mean, double sd, double lower, double upper, double level, boolean exact, String reason) {}
