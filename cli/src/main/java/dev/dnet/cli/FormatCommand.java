package dev.dnet.cli;

import dev.dnet.dsl.compile.ModelText;
import dev.dnet.dsl.format.Formatter;
import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.syntax.Source;
import dev.dnet.finding.DnetException;
import dev.dnet.io.OutputFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dnet format}. */
@Command(description = "Give models the canonical layout, in place, as UTF-8.")
final class FormatCommand extends Job {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A .dnet model.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--check", description = "Change nothing, and fail if any file would change.")
    private boolean check;

    @Override
    public Integer call() {
        int status = Main.DONE;
        for (Path file : files) {
            try {
                status = format(file) ? status : Main.FAILED;
            } catch (DnetException fault) {
                terminal().report(fault.finding());
                status = Main.FAILED;
            }
        }
        return status;
    }

    private boolean format(Path file) {
        Source source = ModelText.read(input(file));
        Formatter.Formatted formatted = Formatter.format(source);
        terminal()
                .report(formatted.errors().stream()
                        .map(error -> Diagnostic.of(error, source))
                        .toList());
        if (formatted.text().equals(source.text())) {
            return formatted.errors().isEmpty();
        }
        if (!check) {
            OutputFile.write(file, true, formatted.text());
        }
        terminal().out().print(file + (check ? ": not formatted\n" : ": formatted\n"));
        return !check;
    }
}
