package dev.dnet.finding;

import java.util.Locale;

/** How much a finding matters. */
public enum Severity {
    ERROR,
    WARNING,
    INFO;

    /** The word that users see. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
