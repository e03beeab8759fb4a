package dev.dnet.io.csv;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds the name that a cell means, whatever its letter case, where only one could be meant. */
public final class Labels {
    static final int NONE = -1;
    static final int AMBIGUOUS = -2;

    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> loose = new HashMap<>();

    Labels(List<String> names) {
        for (int i = 0; i < names.size(); i++) {
            exact.merge(names.get(i), i, (a, b) -> AMBIGUOUS);
            loose.merge(folded(names.get(i)), i, (a, b) -> AMBIGUOUS);
        }
    }

    /** Without letter case, padding, the way accents are composed, or the guard that {@link CsvOutput} adds. */
    public static String folded(String text) {
        return Normalizer.normalize(CsvOutput.unguarded(text).strip(), Normalizer.Form.NFC)
                .replace('\u00A0', ' ')
                .toLowerCase(Locale.ROOT);
    }

    int exactly(String text) {
        return exact.getOrDefault(text, NONE);
    }

    int find(String text) {
        int index = exactly(CsvOutput.unguarded(text));
        return index != NONE ? index : loose.getOrDefault(folded(text), NONE);
    }
}
