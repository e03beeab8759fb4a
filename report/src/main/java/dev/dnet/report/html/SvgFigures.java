package dev.dnet.report.html;

import dev.dnet.dsl.run.Run;
import dev.dnet.report.FileNames;
import dev.dnet.report.Resources;
import dev.dnet.report.layout.Section;
import dev.dnet.report.layout.Sections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The report's pictures as SVG files that stand alone, for a paper: dark on white, and with no caption. */
public final class SvgFigures {
    private static final double MARGIN = 8;

    /** A name may hold characters that XML forbids. */
    private static final Pattern NOT_XML = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\x{FFFE}\\x{FFFF}]");

    private SvgFigures() {}

    /** The text of each file, by its name: one for the network, and one for each query that has a picture. */
    public static Map<String, String> files(Run run, NetworkView view, String prefix, FileNames names) {
        Map<String, Markup> figures = new LinkedHashMap<>();
        Markup network = new Markup();
        new NetworkPicture(network, run.program(), view).draw();
        figures.put(names.claim(prefix + "network"), network);
        int number = 0;
        for (Section section : Sections.of(run.outcomes())) {
            Markup pictures = new Markup();
            HtmlReport.pictures(pictures, section);
            figures.put(names.claim(prefix + FileNames.of(section.outcomes().get(0), ++number)), pictures);
        }
        String style = style();
        Map<String, String> files = new LinkedHashMap<>();
        figures.forEach((name, figure) -> {
            if (!figure.drawings().isEmpty()) {
                files.put(name + ".svg", stacked(figure, style));
            }
        });
        return files;
    }

    private static String stacked(Markup figure, String style) {
        StringBuilder parts = new StringBuilder();
        double width = 0;
        double height = MARGIN;
        for (Markup.Drawing drawing : figure.drawings()) {
            parts.append("<g transform=\"translate(" + Markup.number(MARGIN) + " " + Markup.number(height) + ")\">")
                    .append(NOT_XML.matcher(figure.markup(drawing)).replaceAll("\uFFFD"))
                    .append("</g>\n");
            width = Math.max(width, drawing.width() + 2 * MARGIN);
            height += drawing.height() + MARGIN;
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" \
                font-family="Helvetica, Arial, sans-serif" font-size="12">
                <style>
                %3$s</style>
                <rect width="%1$s" height="%2$s" fill="#fff"/>
                %4$s</svg>
                """.formatted(Markup.number(width), Markup.number(height), style, parts);
    }

    /** Word processors and drawing programs know no CSS variables, so each gets its first value, the light theme's. */
    private static String style() {
        Map<String, String> colours = new HashMap<>();
        Pattern.compile("(--\\w+): (#\\w+)")
                .matcher(Resources.text("html/report.css"))
                .results()
                .forEach(colour -> colours.putIfAbsent(colour.group(1), colour.group(2)));
        return Pattern.compile("var\\((--\\w+)\\)")
                .matcher(Resources.text("html/pictures.css"))
                .replaceAll(use -> colours.getOrDefault(use.group(1), "none"));
    }
}
