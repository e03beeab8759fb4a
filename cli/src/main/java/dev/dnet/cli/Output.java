package dev.dnet.cli;

import dev.dnet.io.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's product goes: to standard output, or to a file that is written whole or not at all. */
final class Output {
    @Option(
            names = "--out",
            paramLabel = "FILE",
            order = 70,
            description = "Write to this file instead of standard output.")
    private @Nullable Path file;

    @Option(names = "--force", order = 71, description = "Replace the file if it exists.")
    private boolean force;

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Refuses a file that could not be written, before any long work. */
    void requireFree() {
        file().ifPresent(path -> OutputFile.requireFree(path, force));
    }

    void write(Terminal terminal, OutputFile.Content content) throws IOException {
        if (file == null) {
            content.writeTo(terminal.out());
        } else {
            OutputFile.write(file, force, content);
        }
    }
}
