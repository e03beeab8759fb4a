package dev.dnet.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dnet.dsl.compile.Compiler;
import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.run.Run;
import dev.dnet.dsl.run.Runner;
import dev.dnet.dsl.syntax.Source;
import dev.dnet.run.Options;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Compiles and runs text for the tests. */
final class Models {
    private Models() {}

    static Program compile(String text) {
        return Compiler.create().compile(Source.named("test.dnet", text));
    }

    static Run run(String text) {
        return Runner.run(compile(text), Options.defaults());
    }

    static List<String> errors(Run run) {
        return run.diagnostics().stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::code)
                .toList();
    }

    /** The number that a model's one query gives. */
    static double value(Run run) {
        assertThat(run.diagnostics().stream().filter(Diagnostic::isError).map(Diagnostic::finding))
                .isEmpty();
        assertThat(run.outcomes()).hasSize(1);
        return run.outcomes().get(0).answer().quantity().value();
    }

    static List<String> examples() {
        try (Stream<Path> files = Files.list(Path.of("../examples"))) {
            List<String> texts = new ArrayList<>();
            for (Path file : files.filter(path -> path.toString().endsWith(".dnet"))
                    .sorted()
                    .toList()) {
                texts.add(Files.readString(file));
            }
            return texts;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
