package dev.dnet.cli;

import dev.dnet.report.text.Style;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Writes the completion script for bash and zsh that goes in the archives. The build runs it. */
public final class ShellCompletion {
    private ShellCompletion() {}

    /** Takes the file to write. */
    public static void main(String[] arguments) throws IOException {
        Terminal silent = new Terminal(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), Style.PLAIN);
        Files.writeString(Path.of(arguments[0]), AutoComplete.bash("dnet", Main.commandLine(silent)));
    }
}
