package dev.dnet.report.html;

import dev.dnet.answer.Answer;
import dev.dnet.answer.Result;
import dev.dnet.dsl.program.Program;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.report.html.Edges.Edge;
import dev.dnet.report.html.GraphLayout.Point;
import dev.dnet.report.layout.Sections;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The network, with each variable's marginal and each conflict marked. Names and conflicts link to their source. */
final class NetworkPicture {
    private static final int MOST_NODES = 1500;
    private static final int MOST_FULL_CARDS = 60;

    /** Layers run down the page, except for a very few cards, or very many, which stack better across it. */
    private static final int MOST_ACROSS = 3;

    /** A picture wider than this is hard to read once it is fitted to the page. */
    private static final double WIDEST_LEGIBLE = 900;

    private final Markup html;
    private final Program program;
    private final NetworkView view;
    private final List<Variable> variables;

    NetworkPicture(Markup html, Program program, NetworkView view) {
        this.html = html;
        this.program = program;
        this.view = view;
        this.variables = view.model().variables();
    }

    void draw() {
        if (variables.isEmpty() || variables.size() > MOST_NODES) {
            html.element(
                    "p",
                    variables.isEmpty()
                            ? ""
                            : "A network of over " + Words.count(MOST_NODES) + " variables is not drawn.",
                    "class",
                    "note");
            return;
        }
        List<NodeCard> cards = variables.stream().map(this::card).toList();
        Edges edges = Edges.of(view);
        GraphLayout layout = GraphLayout.of(
                cards.stream().map(NodeCard::size).toList(),
                edges.drawn().stream().map(Edge::link).toList(),
                variables.size() > MOST_ACROSS && variables.size() <= MOST_FULL_CARDS);
        html.open("figure", "class", "network");
        if (layout.width() > WIDEST_LEGIBLE || variables.size() > MOST_FULL_CARDS) {
            html.open("details").element("summary", "Show at full size").close();
        }
        html.open("div", "class", variables.size() > MOST_FULL_CARDS ? "scroll overview" : "scroll")
                .svg(layout.width(), layout.height(), "The network");
        for (int i = 0; i < edges.drawn().size(); i++) {
            edge(edges.drawn().get(i), layout.routes().get(i));
        }
        for (int i = 0; i < cards.size(); i++) {
            cards.get(i).draw(html, layout.corners().get(i));
        }
        html.close().close().element("figcaption", caption(edges)).close();
    }

    private NodeCard card(Variable variable) {
        Answer answer = view.marginals();
        double[] shares = answer != null && answer.result() instanceof Result.Marginals marginals
                ? marginals.probabilities().get(marginals.variables().indexOf(variable))
                : null;
        String observed = view.evidence().get(variable.name());
        int line = program.map()
                .span(new Place.Head(variable.name()))
                .map(span -> program.source().line(span.start()) + 1)
                .orElse(1);
        return new NodeCard(
                variable,
                shares,
                observed == null ? -1 : variable.find(observed),
                variables.size() > MOST_FULL_CARDS,
                line);
    }

    private void edge(Edge edge, List<Point> route) {
        Finding conflict = edge.finding();
        if (conflict == null) {
            html.open("g", "class", "edge");
        } else {
            html.open(
                            "a",
                            "class",
                            edge.isWarning() ? "edge conflict" : "edge slight",
                            "href",
                            SourceListing.link(
                                    program.map().locate(conflict).location().line()))
                    .element("title", conflict.text());
        }
        html.shape("polyline", "points", points(route));
        Point end = route.get(route.size() - 1);
        Point before = route.get(route.size() - 2);
        if (edge.arrow()) {
            double degrees = Math.toDegrees(Math.atan2(end.y() - before.y(), end.x() - before.x()));
            html.shape(
                    "path",
                    "d",
                    "M0 0L-8 3.5V-3.5Z",
                    "transform",
                    "translate(" + points(List.of(end)) + ") rotate(" + Markup.number(degrees) + ")");
        }
        if (edge.isWarning()) {
            Point a = route.get((route.size() - 1) / 2);
            Point b = route.get(route.size() / 2);
            double x = (a.x() + b.x()) / 2;
            double y = (a.y() + b.y()) / 2;
            html.shape("circle", "cx", x, "cy", y, "r", 8).label(x, y + 4, "middle strong", "≠");
        }
        html.close();
    }

    private static String points(List<Point> route) {
        return route.stream()
                .map(point -> Markup.number(point.x()) + "," + Markup.number(point.y()))
                .collect(Collectors.joining(" "));
    }

    private String caption(Edges edges) {
        List<String> sentences = new ArrayList<>();
        Answer answer = view.marginals();
        String given = view.evidence().entrySet().stream()
                .map(fact -> Words.name(fact.getKey()) + " = " + Words.name(fact.getValue()))
                .collect(Collectors.joining(", "));
        if (answer == null) {
            sentences.add("The marginals take too long to show as you type; run a marginals query for them.");
        } else if (answer.result() instanceof Result.Failure failure) {
            sentences.add("No marginals: " + failure.finding().message() + ".");
        } else {
            sentences.add("Marginals" + (given.isEmpty() ? "" : " given " + given) + ". Method: "
                    + Sections.method(answer) + ".");
        }
        if (variables.size() > MOST_FULL_CARDS) {
            sentences.add("Each bar is divided among its variable's states, in order.");
        }
        if (view.model().kind() == Model.Kind.DEPENDENCY
                && edges.drawn().stream().anyMatch(Edge::arrow)) {
            sentences.add("An arrow is a dependence that only one of the two conditionals has.");
        }
        if (edges.drawn().stream().anyMatch(Edge::isWarning)) {
            sentences.add("Conditionals joined by ≠ conflict.");
        }
        if (edges.drawn().stream().anyMatch(edge -> edge.conflict() != null && !edge.isWarning())) {
            sentences.add("A dashed line joins conditionals that differ as rounding or separate fits do.");
        }
        if (edges.omitted() > 0) {
            sentences.add("The graph is too dense to draw: " + Words.count(edges.omitted(), "line") + " are left out.");
        }
        return String.join(" ", sentences);
    }
}
