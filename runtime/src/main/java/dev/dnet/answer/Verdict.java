package dev.dnet.answer;

import java.util.Locale;

/** Whether one joint has all of a dependency network's conditionals. */
public enum Verdict {
    COMPATIBLE,
    /** They disagree by no more than rounding explains. */
    ROUNDING,
    /** A joint exists, but only on some of the cells where all are positive. */
    WEAK,
    INCOMPATIBLE;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
