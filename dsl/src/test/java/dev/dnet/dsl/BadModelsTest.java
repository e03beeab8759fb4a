package dev.dnet.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dnet.dsl.program.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Each case under resources/bad starts with {@code === title}, and marks each line that has a diagnostic with
 * {@code //! code: part of its text}. A missing diagnostic fails, and so does an extra one.
 */
class BadModelsTest {
    private static final Pattern MARK = Pattern.compile("//! ([a-z-]+): (.*)");

    @TestFactory
    List<DynamicTest> everyCaseGivesExactlyItsDiagnostics() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/bad"))) {
            for (Path file : files.sorted().toList()) {
                for (String example : Files.readString(file).substring(4).split("(?m)^=== ")) {
                    String[] parts = example.split("\n", 2);
                    tests.add(DynamicTest.dynamicTest(parts[0], () -> check(parts[0], parts[1])));
                }
            }
        }
        return tests;
    }

    private static void check(String title, String text) {
        List<String> places = new ArrayList<>();
        List<String> fragments = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher mark = MARK.matcher(lines.get(i));
            if (mark.find()) {
                places.add((i + 1) + " " + mark.group(1));
                fragments.add(mark.group(2));
            }
        }
        List<Diagnostic> found = Models.run(MARK.matcher(text).replaceAll("")).diagnostics();
        List<String> texts =
                found.stream().map(diagnostic -> diagnostic.finding().text()).toList();
        assertThat(found.stream().map(diagnostic -> diagnostic.location().line() + " " + diagnostic.code()))
                .as("%s: %s", title, texts)
                .containsExactlyElementsOf(places);
        for (int i = 0; i < fragments.size(); i++) {
            assertThat(texts.get(i)).as(title).contains(fragments.get(i));
        }
    }
}
