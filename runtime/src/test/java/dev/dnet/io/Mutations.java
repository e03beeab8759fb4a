package dev.dnet.io;

import java.util.Random;

/** Small random damage to a file's text. */
final class Mutations {
    private static final String[] PIECES = {
        "\"",
        "(",
        ")",
        "{",
        "}",
        ";",
        ",",
        "|",
        "<",
        ">",
        "%",
        "//",
        "/*",
        "\n",
        " ",
        "-1",
        "1e999",
        "9999999999",
        "\0",
        "\\"
    };

    private Mutations() {}

    static String of(String text, Random random) {
        var changed = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(3); edits > 0 && changed.length() > 0; edits--) {
            int start = random.nextInt(changed.length());
            int end = Math.min(changed.length(), start + random.nextInt(12));
            switch (random.nextInt(4)) {
                case 0 -> changed.delete(start, end);
                case 1 -> changed.insert(start, changed.substring(start, end));
                case 2 -> changed.setLength(start);
                default -> changed.insert(start, PIECES[random.nextInt(PIECES.length)]);
            }
        }
        return changed.toString();
    }
}
