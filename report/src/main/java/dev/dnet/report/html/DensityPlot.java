package dev.dnet.report.html;

import dev.dnet.answer.Quantity;
import dev.dnet.answer.Result;
import dev.dnet.answer.Uncertainty;
import dev.dnet.dsl.run.Outcome;
import dev.dnet.report.layout.Figures;
import dev.dnet.report.layout.Sections;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The posterior density of an uncertain answer, with its interval shaded. Several methods share one axis. */
final class DensityPlot {
    private static final double WIDTH = 520;
    private static final double MARGIN = 24;
    private static final double CURVE_HEIGHT = 110;
    private static final double PANEL_HEIGHT = CURVE_HEIGHT + 26;
    private static final int POINTS = 240;

    private record Panel(String method, double value, Uncertainty posterior, Density density) {
        /** A little beyond the interval, within what is possible. */
        double from() {
            return Math.max(density.least(), posterior.lower() - 0.4 * (posterior.upper() - posterior.lower()));
        }

        double to() {
            return Math.min(density.greatest(), posterior.upper() + 0.4 * (posterior.upper() - posterior.lower()));
        }
    }

    private DensityPlot() {}

    static void draw(Markup html, List<Outcome> outcomes) {
        List<Panel> panels = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            Quantity quantity = outcome.answer().result() instanceof Result.Value value ? value.quantity() : null;
            Uncertainty posterior = quantity == null ? null : quantity.uncertainty();
            if (quantity != null && posterior != null && hasWidth(posterior)) {
                panels.add(
                        new Panel(Sections.label(outcome), quantity.value(), posterior, Density.of(posterior.law())));
            }
        }
        if (panels.isEmpty()) {
            return;
        }
        Axis axis = new Axis(
                panels.stream().mapToDouble(Panel::from).min().orElseThrow(),
                panels.stream().mapToDouble(Panel::to).max().orElseThrow(),
                MARGIN,
                WIDTH - MARGIN);
        html.open("figure").svg(WIDTH, panels.size() * PANEL_HEIGHT + 42, "The posterior density of the answer");
        for (int i = 0; i < panels.size(); i++) {
            draw(html, panels.get(i), axis, (i + 1) * PANEL_HEIGHT);
        }
        axis.drawAcross(html, panels.size() * PANEL_HEIGHT);
        html.label(
                        WIDTH / 2,
                        panels.size() * PANEL_HEIGHT + 35,
                        "middle",
                        Markup.shortened(outcomes.get(0).asked().text(), 76))
                .close()
                .element(
                        "figcaption",
                        "Posterior density. The interval is shaded, and the dashed line is the answer at the posterior mean tables.")
                .close();
    }

    private static boolean hasWidth(Uncertainty posterior) {
        double width = posterior.upper() - posterior.lower();
        return Double.isFinite(width) && width > 1e-9 * Math.abs(posterior.upper());
    }

    private static void draw(Markup svg, Panel panel, Axis axis, double base) {
        Uncertainty posterior = panel.posterior();
        double from = Math.max(axis.low(), panel.density().least());
        double to = Math.min(axis.high(), panel.density().greatest());
        // A density may be infinite at 0 or 1, so the scale comes from just inside the ends and the curve is clipped.
        double peak = Arrays.stream(grid(from, to), 2, POINTS - 1)
                .map(panel.density().curve())
                .max()
                .orElseThrow();
        Axis height = new Axis(0, peak > 0 ? peak : 1, base, base - CURVE_HEIGHT);
        String shaded = path(panel, axis, height, posterior.lower(), posterior.upper());
        svg.shape(
                        "path",
                        "d",
                        shaded + "V" + Markup.number(base) + "H" + Markup.number(axis.at(posterior.lower())) + "Z",
                        "class",
                        "interval")
                .shape("path", "d", path(panel, axis, height, from, to), "class", "curve")
                .line(axis.from(), base, axis.to(), base, "axis");
        if (panel.value() >= from && panel.value() <= to) {
            double x = axis.at(panel.value());
            svg.line(x, base, x, height.at(clipped(panel, height, panel.value())), "marker");
        }
        svg.label(
                MARGIN,
                base - CURVE_HEIGHT - 8,
                "",
                Markup.shortened(panel.method(), 36) + ": " + Figures.percent(posterior.level()) + " interval "
                        + Figures.of(posterior.lower()) + " to " + Figures.of(posterior.upper()));
    }

    private static String path(Panel panel, Axis axis, Axis height, double from, double to) {
        StringBuilder path = new StringBuilder();
        for (double x : grid(from, to)) {
            path.append(path.isEmpty() ? 'M' : 'L')
                    .append(Markup.number(axis.at(x)))
                    .append(' ')
                    .append(Markup.number(height.at(clipped(panel, height, x))));
        }
        return path.toString();
    }

    private static double clipped(Panel panel, Axis height, double x) {
        double density = panel.density().curve().applyAsDouble(x);
        return Double.isNaN(density) ? 0 : Math.min(height.high(), density);
    }

    private static double[] grid(double from, double to) {
        return IntStream.rangeClosed(0, POINTS)
                .mapToDouble(i -> from + (to - from) * i / POINTS)
                .toArray();
    }
}
