package dev.dnet.dsl.syntax;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** A stretch of a source's characters, from {@code start} up to but not including {@code end}. */
public record Span(int start, int end) {
    /** The text that a piece of syntax was parsed from. */
    public static Span of(EObject syntax) {
        INode node = NodeModelUtils.getNode(syntax);
        int start = node.getOffset();
        return new Span(start, start + node.getLength());
    }

    /** The empty span at a position, where text may be inserted. */
    public static Span at(int offset) {
        return new Span(offset, offset);
    }

    /** Whether a cursor at this offset is in the span or at either end of it. */
    public boolean touches(int offset) {
        return start <= offset && offset <= end;
    }

    public boolean touches(Span other) {
        return start <= other.end && other.start <= end;
    }

    public Span through(Span last) {
        return new Span(start, last.end);
    }

    public int length() {
        return end - start;
    }
}
