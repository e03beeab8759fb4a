package dev.dnet.report.text;

import dev.dnet.dsl.format.Width;
import dev.dnet.dsl.run.Outcome;
import dev.dnet.dsl.run.Run;
import dev.dnet.finding.Words;
import dev.dnet.model.Model;
import dev.dnet.report.layout.ModelSummary;
import dev.dnet.report.layout.Section;
import dev.dnet.report.layout.Sections;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A run's answers as aligned plain text. */
public final class TextReport {
    private static final String INDENT = "  ";
    private static final String GAP = "  ";

    private TextReport() {}

    /** Empty if the model has errors. */
    public static String of(Run run, boolean timings, Style style) {
        Model model = run.program().model();
        if (model == null || !run.sound()) {
            return "";
        }
        StringBuilder text = new StringBuilder(style.strong(ModelSummary.title(model))).append('\n');
        ModelSummary.sentences(model).forEach(sentence -> text.append(Prose.wrap(sentence, "")));
        for (Section section : Sections.of(run.outcomes())) {
            text.append('\n').append(style.strong(section.title())).append('\n').append(body(section, INDENT));
            if (timings) {
                double seconds = section.outcomes().stream()
                        .mapToDouble(Outcome::seconds)
                        .sum();
                text.append(INDENT + "Time: " + Words.number(seconds * 1000) + " ms\n");
            }
        }
        if (run.outcomes().isEmpty()) {
            text.append("\nIt has no queries. Add a line such as: query marginals\n");
        }
        return text.toString();
    }

    /** A section without its title. */
    public static String body(Section section, String indent) {
        StringBuilder text = new StringBuilder();
        Section.Block before = null;
        for (Section.Block block : section.blocks()) {
            if (block instanceof Section.Table table) {
                text.append(before == null ? "" : "\n");
                lines(table).forEach(line -> text.append(indent).append(line).append('\n'));
            } else {
                text.append(Prose.wrap(
                        block instanceof Section.Lead lead ? lead.text() : ((Section.Note) block).text(), indent));
            }
            before = block;
        }
        return text.toString();
    }

    /** The heading, a rule, and the rows. */
    public static List<String> lines(Section.Table table) {
        List<StringBuilder> lines =
                Stream.generate(StringBuilder::new).limit(table.rowCount() + 2L).toList();
        for (Section.Column column : table.columns()) {
            List<String> cells = new ArrayList<>(List.of(column.heading(), ""));
            cells.addAll(column.cells());
            cells.replaceAll(Prose::printable);
            int width = cells.stream().mapToInt(Width::of).max().orElse(0);
            cells.set(1, "-".repeat(width));
            for (int i = 0; i < cells.size(); i++) {
                lines.get(i)
                        .append(
                                column.numeric()
                                        ? Width.padLeft(cells.get(i), width)
                                        : Width.padRight(cells.get(i), width))
                        .append(GAP);
            }
        }
        return lines.stream().map(line -> line.toString().stripTrailing()).toList();
    }
}
