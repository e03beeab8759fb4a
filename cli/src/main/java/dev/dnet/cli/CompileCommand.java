package dev.dnet.cli;

import dev.dnet.dsl.java.JavaGenerator;
import dev.dnet.dsl.run.Run;
import dev.dnet.finding.Severity;
import dev.dnet.run.Options;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code dnet compile}. */
@Command(description = "Write a model and its queries as a Java class that calls dnet's runtime.")
final class CompileCommand extends Job {
    @Parameters(paramLabel = "FILE", description = "A .dnet model, or a network in any importable format.")
    private Path file = Path.of("");

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() throws IOException {
        output.requireFree();
        Run run = load(file, Options.defaults());
        if (run.has(Severity.ERROR)) {
            return Main.FAILED;
        }
        String stem = output.file()
                .map(path -> String.valueOf(path.getFileName()).replaceFirst("\\.java$", ""))
                .orElse(null);
        String source = JavaGenerator.generate(run.program(), stem);
        output.write(terminal(), out -> out.write(source));
        return Main.DONE;
    }
}
