package dev.dnet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dnet.report.text.Style;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the manual true: its snippets run, its links lead somewhere, and it lists every diagnostic. */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern SNIPPET =
            Pattern.compile("^```(dnet|java)\\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]+)(#[^)]*)?\\)");
    private static final Pattern CODE =
            Pattern.compile("(?:[eE]rror|warning|info|invalid)\\(\\s*(?:[\\w.()]+,\\s*)?\"([a-z]+(?:-[a-z]+)+)\",");

    private static List<Path> files(String folder, String ending) {
        try (Stream<Path> all = Files.walk(ROOT.resolve(folder))) {
            return all.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<Path> pages() {
        return Stream.concat(
                Stream.of("README.md", "CONTRIBUTING.md", "benchmarks/README.md", "vscode-extension/README.md")
                        .map(ROOT::resolve),
                files("docs", ".md").stream());
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<MatchResult> found(Pattern pattern, Path file) {
        return pattern.matcher(read(file)).results();
    }

    @TestFactory
    Stream<DynamicTest> snippetsRun(@TempDir Path folder) throws IOException {
        for (Path example : files("examples", "")) {
            Files.copy(example, folder.resolve(example.getFileName()));
        }
        return pages().flatMap(page -> found(SNIPPET, page)
                .map(snippet -> DynamicTest.dynamicTest(page + " at " + snippet.start(), () -> {
                    Path file = Files.writeString(folder.resolve("Snippet." + snippet.group(1)), snippet.group(2));
                    ByteArrayOutputStream output = new ByteArrayOutputStream();
                    int status = snippet.group(1).equals("dnet")
                            ? Main.run(output, output, Style.PLAIN, "run", file.toString())
                            : runJava(file, output);
                    assertThat(status)
                            .as(output.toString(StandardCharsets.UTF_8))
                            .isZero();
                })));
    }

    private static int runJava(Path source, ByteArrayOutputStream output) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), source.toString())
                .redirectErrorStream(true)
                .start();
        process.getInputStream().transferTo(output);
        return process.waitFor();
    }

    @Test
    void linksLeadSomewhere() {
        assertThat(pages().flatMap(page -> found(LINK, page).map(link -> page.resolveSibling(link.group(1))))
                        .filter(Files::notExists))
                .isEmpty();
    }

    @Test
    void everyDiagnosticIsListed() {
        String listed =
                files("docs/diagnostics", ".md").stream().map(ManualTest::read).collect(Collectors.joining());
        List<String> codes = Stream.of("runtime", "dsl", "report", "lsp-server", "cli")
                .flatMap(module -> files(module + "/src/main", ".java").stream())
                .flatMap(source -> found(CODE, source))
                .map(code -> code.group(1))
                .distinct()
                .toList();
        assertThat(codes).contains("row-sum");
        assertThat(codes.stream().filter(code -> !listed.contains("`" + code + "`")))
                .isEmpty();
    }
}
