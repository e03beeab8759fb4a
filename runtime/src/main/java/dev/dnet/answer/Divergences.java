package dev.dnet.answer;

/** G squared, Neyman's N squared and Freeman and Tukey's F squared. Any may be infinite. */
public record Divergences(double g2, double n2, double f2) {}
