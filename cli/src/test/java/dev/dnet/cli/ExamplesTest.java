package dev.dnet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
    static List<Path> examples() throws IOException {
        return Invocation.files(Path.of("../examples"), ".dnet");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void itsExpectsHoldAndEveryKindOfReportIsWritten(Path example, @TempDir Path folder) throws IOException {
        Invocation run = Invocation.of("run", example, "--report", folder.resolve("report.html"), "--tables", folder);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).doesNotContain("NaN", "null");
        assertThat(Files.readString(folder.resolve("report.html")))
                .contains("<svg")
                .doesNotContain("NaN", "Infinity");
        assertThat(Invocation.files(folder, ".csv")).isNotEmpty();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void itsJsonIsTheSameAtAnyThreadCount(Path example) {
        assertThat(Invocation.of("run", "--json", "--threads", 1, example))
                .isEqualTo(Invocation.of("run", "--json", "--threads", 5, example));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void itIsFormatted(Path example) {
        assertThat(Invocation.of("format", "--check", example)).isEqualTo(new Invocation(0, "", ""));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void itsJavaGivesTheSameAnswers(Path example, @TempDir Path folder) throws Exception {
        GeneratedJava.assertSameAnswers(example, folder);
    }
}
