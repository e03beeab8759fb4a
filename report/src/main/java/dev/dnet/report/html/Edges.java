package dev.dnet.report.html;

import dev.dnet.answer.Result;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Severity;
import dev.dnet.model.Conditional;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.report.html.GraphLayout.Link;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a network's picture. Two conditionals that name each other share one line, with no arrow.
 *
 * @param omitted how many were left out of a graph so dense that they would hide everything
 */
record Edges(List<Edge> drawn, int omitted) {
    record Edge(Link link, boolean arrow, Result.@Nullable Conflict conflict) {
        @Nullable
        Finding finding() {
            return conflict == null ? null : conflict.finding();
        }

        double gap() {
            return conflict == null ? -1 : conflict.gap();
        }

        boolean isWarning() {
            return conflict != null && conflict.finding().severity() == Severity.WARNING;
        }
    }

    static Edges of(NetworkView view) {
        Model model = view.model();
        Set<Link> arcs = new LinkedHashSet<>();
        for (Conditional conditional : view.conditionals()) {
            for (Variable parent : conditional.parents()) {
                arcs.add(new Link(model.indexOf(parent), model.indexOf(conditional.child())));
            }
        }
        Map<Link, Result.Conflict> conflicts = new HashMap<>();
        for (Result.Conflict conflict : view.conflicts()) {
            int[] ends = model.indicesOf(conflict.variables());
            if (ends.length == 2) {
                conflicts.putIfAbsent(new Link(ends[0], ends[1]), conflict);
                conflicts.putIfAbsent(new Link(ends[1], ends[0]), conflict);
            }
        }
        List<Edge> all = arcs.stream()
                .filter(arc -> arc.from() < arc.to() || !arcs.contains(reversed(arc)))
                .map(arc -> new Edge(arc, !arcs.contains(reversed(arc)), conflicts.get(arc)))
                .toList();
        int most = 50 + 3 * model.variables().size();
        if (all.size() <= most) {
            return new Edges(all, 0);
        }
        List<Edge> worst = all.stream()
                .filter(edge -> edge.conflict() != null)
                .sorted(Comparator.comparingDouble(Edge::gap).reversed())
                .limit(model.variables().size())
                .toList();
        return new Edges(worst, all.size() - worst.size());
    }

    private static Link reversed(Link arc) {
        return new Link(arc.to(), arc.from());
    }
}
