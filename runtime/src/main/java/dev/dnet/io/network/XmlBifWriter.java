package dev.dnet.io.network;

import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import java.io.StringWriter;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes XMLBIF 0.3. */
final class XmlBifWriter {
    /** Readers strip the blanks around a name, and XML has no way to hold most control characters. */
    private static final Pattern NAME = Pattern.compile("(?!\\s)[^\\p{Cntrl}\\p{Cs}\\x{FFFE}\\x{FFFF}]+(?<!\\s)");

    private final XMLStreamWriter xml;

    private XmlBifWriter(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static String write(Export export) {
        export.requireNames("XMLBIF", NAME, NAME, "Rename it without control characters or blanks at its ends.");
        var text = new StringWriter();
        try {
            new XmlBifWriter(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).document(export);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text.toString();
    }

    private void document(Export export) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open("BIF");
        xml.writeAttribute("VERSION", "0.3");
        open("NETWORK");
        leaf("NAME", NAME.matcher(export.name()).matches() ? export.name() : "unknown");
        for (Variable variable : export.variables()) {
            open("VARIABLE");
            xml.writeAttribute("TYPE", "nature");
            leaf("NAME", variable.name());
            for (String state : variable.states()) {
                leaf("OUTCOME", state);
            }
            close();
        }
        for (Table table : export.tables()) {
            open("DEFINITION");
            leaf("FOR", table.child().name());
            for (Variable parent : table.parents()) {
                leaf("GIVEN", parent.name());
            }
            leaf("TABLE", String.join(" ", Export.row(table.cells(), 0, table.cells().length)));
            close();
        }
        close();
        close();
        xml.writeCharacters("\n");
        xml.close();
    }

    private void open(String tag) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(tag);
    }

    private void close() throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeEndElement();
    }

    private void leaf(String tag, String content) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement(tag);
        xml.writeCharacters(content);
        xml.writeEndElement();
    }
}
