package dev.dnet.report.html;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/**
 * Boxes in layers, with lines routed between them, by the Eclipse Layout Kernel.
 *
 * @param corners each box's top left
 */
record GraphLayout(double width, double height, List<Point> corners, List<List<Point>> routes) {
    private static final int MOST_THOROUGH = 150;

    record Point(double x, double y) {}

    /** A line between the boxes at two positions. */
    record Link(int from, int to) {}

    /** Lays out boxes, each given as its width and height. */
    static GraphLayout of(List<Point> sizes, List<Link> links, boolean downwards) {
        double gap = downwards ? 32 : 64;
        GraphLayout tight = of(sizes, links, downwards, gap);
        // Between a few very tall layers the lines run almost straight up, and cannot be followed.
        return downwards || tight.height < 2 * tight.width
                ? tight
                : of(sizes, links, downwards, gap * Math.min(12, 2 * tight.height / tight.width));
    }

    private static GraphLayout of(List<Point> sizes, List<Link> links, boolean downwards, double gap) {
        var unused = LayoutMetaDataService.getInstance(); // Loading it registers the options' types.
        boolean large = sizes.size() > MOST_THOROUGH;
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.DIRECTION, downwards ? Direction.DOWN : Direction.RIGHT);
        graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, large ? 8.0 : 18.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE, large ? 3.0 : 8.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, large ? 4.0 : 10.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, gap);
        graph.setProperty(LayeredOptions.THOROUGHNESS, large ? 2 : 10);
        graph.setProperty(
                LayeredOptions.NODE_PLACEMENT_STRATEGY,
                large ? NodePlacementStrategy.SIMPLE : NodePlacementStrategy.NETWORK_SIMPLEX);
        List<ElkNode> nodes = new ArrayList<>();
        for (Point size : sizes) {
            ElkNode node = ElkGraphUtil.createNode(graph);
            node.setDimensions(size.x(), size.y());
            nodes.add(node);
        }
        List<ElkEdge> edges = links.stream()
                .map(link -> ElkGraphUtil.createSimpleEdge(nodes.get(link.from()), nodes.get(link.to())))
                .toList();
        new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
        return new GraphLayout(
                graph.getWidth(),
                graph.getHeight(),
                nodes.stream().map(node -> new Point(node.getX(), node.getY())).toList(),
                edges.stream().map(edge -> route(edge.getSections().get(0))).toList());
    }

    private static List<Point> route(ElkEdgeSection section) {
        List<Point> points = new ArrayList<>(List.of(new Point(section.getStartX(), section.getStartY())));
        section.getBendPoints().forEach(bend -> points.add(new Point(bend.getX(), bend.getY())));
        points.add(new Point(section.getEndX(), section.getEndY()));
        return points;
    }
}
