package dev.dnet.report.html;

import dev.dnet.model.Variable;
import dev.dnet.report.html.GraphLayout.Point;
import dev.dnet.report.layout.Figures;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * One variable in the picture: its name over a bar for each state, or in a large network over one divided bar.
 *
 * @param shares its marginal; null if there is none to show
 * @param observed the position of the state that is evidence, or -1
 */
record NodeCard(Variable variable, double @Nullable [] shares, int observed, boolean compact, int line) {
    private static final int MOST_STATES = 8;
    private static final double HEAD = 21;
    private static final double ROW = 16;
    private static final double BAR = 52;
    private static final double FIGURE = 42;
    private static final double PAD = 7;

    Point size() {
        double title = 1.08 * Markup.width(title()) + 2 * PAD;
        if (isDivided()) {
            return new Point(Math.max(56, title), HEAD + 11);
        }
        return new Point(Math.max(title, labelWidth() + BAR + FIGURE + 2 * PAD), HEAD + variable.size() * ROW + 5);
    }

    private boolean isDivided() {
        return compact || variable.size() > MOST_STATES;
    }

    private String title() {
        return Markup.shortened(variable.name(), compact ? 16 : 26);
    }

    private double labelWidth() {
        return 10
                + 0.9
                        * variable.states().stream()
                                .mapToDouble(state -> Markup.width(Markup.shortened(state, 16)))
                                .max()
                                .orElse(0);
    }

    void draw(Markup svg, Point corner) {
        Point size = size();
        svg.open(
                        "g",
                        "class",
                        observed < 0 ? "node" : "node observed",
                        "transform",
                        "translate(" + Markup.number(corner.x()) + " " + Markup.number(corner.y()) + ")")
                .shape("rect", "width", size.x(), "height", size.y(), "rx", 4, "class", "card")
                .open("a", "href", SourceListing.link(line))
                .element("title", variable.name())
                .box(0, 0, size.x(), HEAD, "target")
                .label(PAD, 15, "strong", title())
                .close();
        double filled = 0;
        for (int state = 0; state < variable.size(); state++) {
            double share = shares == null ? 0 : shares[state];
            svg.open(
                            "g",
                            "class",
                            state == observed ? "state chosen" : "state",
                            "data-variable",
                            variable.name(),
                            "data-state",
                            variable.states().get(state))
                    .element("title", variable.is(state) + (shares == null ? "" : ": " + Figures.of(share)));
            if (isDivided()) {
                double length = size.x() - 2 * PAD;
                svg.box(PAD + filled * length, HEAD - 1, share * length, 7, "part" + state % 4);
                filled += share;
            } else {
                row(svg, state, share, size.x());
            }
            svg.close();
        }
        svg.close();
    }

    private void row(Markup svg, int state, double share, double width) {
        double y = HEAD + state * ROW;
        double barAt = PAD + labelWidth();
        double length = width - PAD - FIGURE - barAt;
        svg.box(1, y, width - 2, ROW, "target")
                .label(PAD, y + 12, "small", Markup.shortened(variable.states().get(state), 16))
                .box(barAt, y + 3.5, length, 9, "track")
                .box(barAt, y + 3.5, share * length, 9, "bar")
                .label(width - PAD, y + 12, "end small", shares == null ? "" : figure(share));
    }

    private static String figure(double share) {
        if (share > 0 && share < 0.0005) {
            return "<0.001";
        }
        return share > 0.9995 && share < 1 - 1e-12
                ? ">0.999"
                : BigDecimal.valueOf(share).setScale(3, RoundingMode.HALF_UP).toPlainString();
    }
}
