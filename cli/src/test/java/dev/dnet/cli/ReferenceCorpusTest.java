package dev.dnet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Models whose {@code expect} lines come from other tools, in the folder that the property {@code dnet.shared} names. */
@EnabledIfSystemProperty(named = "dnet.shared", matches = ".+")
class ReferenceCorpusTest {
    static List<Path> models() throws IOException {
        return Invocation.files(Path.of(System.getProperty("dnet.shared"), "reference"), ".dnet");
    }

    static List<Path> networks() throws IOException {
        return Invocation.files(Path.of(System.getProperty("dnet.shared"), "networks"), ".bif");
    }

    @ParameterizedTest
    @MethodSource("models")
    void everyExpectHolds(Path model) {
        Invocation run = Invocation.of("run", model);
        assertThat(run.status()).as(run.err()).isZero();
    }

    @ParameterizedTest
    @MethodSource({"models", "networks"})
    void itsJavaGivesTheSameAnswers(Path model, @TempDir Path folder) throws Exception {
        GeneratedJava.assertSameAnswers(model, folder);
    }
}
