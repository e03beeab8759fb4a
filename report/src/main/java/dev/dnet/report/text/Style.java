package dev.dnet.report.text;

import dev.dnet.finding.Severity;

/** Whether text is coloured, as on a terminal, or plain. Either way, control characters in it are made harmless. */
public enum Style {
    PLAIN,
    COLOURED;

    String strong(String text) {
        return paint("1", text);
    }

    String faint(String text) {
        return paint("2", text);
    }

    String of(Severity severity, String text) {
        return paint(
                switch (severity) {
                    case ERROR -> "1;31";
                    case WARNING -> "1;33";
                    case INFO -> "1;36";
                },
                text);
    }

    private String paint(String code, String text) {
        return this == PLAIN ? Prose.printable(text) : "\033[" + code + "m" + Prose.printable(text) + "\033[0m";
    }
}
