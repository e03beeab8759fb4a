package dev.dnet.report.layout;

import dev.dnet.answer.Answer;
import dev.dnet.answer.Result;
import dev.dnet.dsl.program.Asked;
import dev.dnet.dsl.run.Outcome;
import dev.dnet.finding.Words;
import dev.dnet.query.Method;
import dev.dnet.query.Query;
import dev.dnet.report.layout.Section.Block;
import dev.dnet.report.layout.Section.Lead;
import dev.dnet.report.layout.Section.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Lays out outcomes, with the methods of one statement side by side where their answers allow it. */
public final class Sections {
    /** The most rows of a table that a report for people lists. */
    static final int MOST_ROWS = 4096;

    private Sections() {}

    public static List<Section> of(List<Outcome> outcomes) {
        List<Section> sections = new ArrayList<>();
        for (int from = 0, to = 0; from < outcomes.size(); from = to) {
            while (to < outcomes.size()
                    && outcomes.get(to)
                            .asked()
                            .location()
                            .equals(outcomes.get(from).asked().location())) {
                to++;
            }
            sections.add(section(List.copyOf(outcomes.subList(from, to))));
        }
        return sections;
    }

    private static Section section(List<Outcome> outcomes) {
        List<Outcome> answered =
                outcomes.stream().filter(outcome -> !outcome.failed()).toList();
        List<Block> blocks = new ArrayList<>();
        Result first =
                (answered.isEmpty() ? outcomes : answered).get(0).answer().result();
        if (answered.size() > 1 && (first instanceof Result.Value || first instanceof Result.Distribution)) {
            blocks.addAll(
                    first instanceof Result.Value
                            ? NumberBlocks.sideBySide(answered)
                            : TableBlocks.sideBySide(answered));
            answered.forEach(outcome -> blocks.add(new Note("Method: " + method(outcome.answer()))));
            answered.stream()
                    .flatMap(outcome -> outcome.answer().notes().stream())
                    .distinct()
                    .forEach(note -> blocks.add(new Note(note)));
        } else {
            for (Outcome outcome : answered) {
                blocks.addAll(blocks(outcome.answer().result()));
                blocks.addAll(footnotes(outcome.answer()));
            }
        }
        for (Outcome outcome : outcomes) {
            if (outcome.answer().result() instanceof Result.Failure failure) {
                String by = outcome.answer().method().equals("none") ? "" : " by " + label(outcome);
                blocks.add(new Lead("No answer" + by + ": " + failure.finding().message() + "."));
            }
        }
        Asked asked = outcomes.get(0).asked();
        return new Section(
                (asked.name().isEmpty() ? "" : Words.name(asked.name()) + " = ") + asked.text(), blocks, outcomes);
    }

    private static List<Block> blocks(Result result) {
        if (result instanceof Result.Value value) {
            return NumberBlocks.of(value);
        } else if (result instanceof Result.Distribution table) {
            return TableBlocks.of(table);
        } else if (result instanceof Result.Marginals marginals) {
            return TableBlocks.of(marginals);
        } else if (result instanceof Result.Explanation explanation) {
            return TableBlocks.of(explanation);
        } else if (result instanceof Result.Compatibility check) {
            return ConflictBlocks.of(check);
        } else if (result instanceof Result.Interactions interactions) {
            return ConflictBlocks.of(interactions);
        } else if (result instanceof Result.Comparison comparison) {
            return ConflictBlocks.of(comparison);
        } else if (result instanceof Result.Sensitivity sensitivity) {
            return FitBlocks.of(sensitivity);
        } else if (result instanceof Result.Coefficients coefficients) {
            return FitBlocks.of(coefficients);
        }
        return FitBlocks.of((Result.Score) result);
    }

    private static List<Block> footnotes(Answer answer) {
        List<Block> notes = new ArrayList<>();
        // Each row of a comparison names its own method.
        if (!(answer.result() instanceof Result.Comparison)) {
            notes.add(new Note("Method: " + method(answer)));
        }
        answer.notes().forEach(note -> notes.add(new Note(note)));
        return notes;
    }

    /** An answer's method, with every option that it ran under. */
    public static String method(Answer answer) {
        return answer.options().isEmpty()
                ? answer.method()
                : answer.options().entrySet().stream()
                        .map(option -> option.getKey() + ": " + spell(option.getValue()))
                        .collect(Collectors.joining(", ", answer.method() + "(", ")"));
    }

    /** An outcome's method as the query wrote it, or else the one that was chosen. */
    public static String label(Outcome outcome) {
        Query query = outcome.asked().query();
        Method written = query == null ? null : query.method();
        return written == null ? outcome.answer().method() : written.toString();
    }

    private static String spell(Object value) {
        if (value instanceof List<?> names) {
            return names.stream()
                    .limit(12)
                    .map(name -> Words.name(name.toString()))
                    .collect(Collectors.joining(", ", "[", names.size() > 12 ? ", ...]" : "]"));
        }
        return value.toString();
    }

    /** Says so if a table was cut short. */
    static List<Block> withRest(List<Block> blocks, int rows, int shown) {
        List<Block> all = new ArrayList<>(blocks);
        if (rows > shown) {
            all.add(new Note(
                    Words.count(rows - shown) + " more rows are left out here; --json and --tables give them all."));
        }
        return all;
    }
}
