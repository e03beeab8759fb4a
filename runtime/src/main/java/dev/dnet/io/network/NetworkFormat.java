package dev.dnet.io.network;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.io.InputFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The file formats of other tools, told apart by extension. */
public enum NetworkFormat {
    BIF("bif"),
    XMLBIF("xmlbif", "bifxml", "xml"),
    HUGIN("net"),
    XDSL("xdsl"),
    UAI("uai");

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> extensions;

    NetworkFormat(String... extensions) {
        this.extensions = List.of(extensions);
    }

    /** The format that a path's extension names, in any letter case. */
    public static Optional<NetworkFormat> of(Path path) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        for (NetworkFormat format : values()) {
            if (format.extensions.contains(name.substring(name.lastIndexOf('.') + 1))) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    static Draft draft(InputFile file) {
        NetworkFormat format = of(file.path())
                .orElseThrow(() -> new DnetException(Finding.error(
                        "unknown-format",
                        "the extension of " + file.name() + " names no network format",
                        "Use .dnet, .bif, .xmlbif, .bifxml, .xml, .net, .xdsl or .uai.")));
        Draft draft = new Draft(file);
        switch (format) {
            case BIF -> new BifReader(file, draft).read();
            case XMLBIF -> new XmlBifReader(file, draft).read();
            case HUGIN -> new HuginReader(file, draft).read();
            case XDSL -> new XdslReader(file, draft).read();
            case UAI -> new UaiReader(file, draft).read();
        }
        return draft;
    }
}
