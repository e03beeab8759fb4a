package dev.dnet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dnet.Dnet;
import dev.dnet.dsl.compile.Compiler;
import dev.dnet.dsl.run.Runner;
import dev.dnet.io.InputFile;
import dev.dnet.model.Model;
import dev.dnet.query.Query;
import dev.dnet.run.Options;
import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;

/** Compiles what {@code dnet compile} writes, against the runtime alone, and compares its answers with those of a run. */
final class GeneratedJava {
    private GeneratedJava() {}

    static void assertSameAnswers(Path model, Path folder) throws Exception {
        Path source = folder.resolve("Generated.java");
        Invocation compiled = Invocation.of("compile", model, "--out", source);
        assertThat(compiled.status()).as(compiled.err()).isZero();
        String runtime = Path.of(Dnet.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        "-proc:none",
                        "-encoding",
                        "US-ASCII",
                        "-cp",
                        runtime,
                        source.toString());
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();

        List<Map<String, Object>> answers = new ArrayList<>();
        try (var loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, GeneratedJava.class.getClassLoader())) {
            Class<?> generated = loader.loadClass("Generated");
            Model built = (Model) generated.getMethod("model").invoke(null);
            for (Object named : (List<?>) generated.getMethod("queries").invoke(null)) {
                Query query = (Query) named.getClass().getMethod("query").invoke(named);
                answers.add(Dnet.answer(built, query, Options.defaults()).fields());
            }
        }
        var run = Runner.run(Compiler.create().compile(InputFile.of(model), List.of()), Options.defaults());
        assertThat(answers)
                .isNotEmpty()
                .isEqualTo(run.outcomes().stream()
                        .map(outcome -> outcome.answer().fields())
                        .toList());
    }
}
