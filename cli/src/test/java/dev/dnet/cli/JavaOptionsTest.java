package dev.dnet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class JavaOptionsTest {
    /** Java ignores a pattern that matches nothing, so a renamed loop would quietly run at half its speed. */
    @Test
    void everyPatternOfOursNamesAMethod() throws IOException {
        List<String> methods = new ClassFileImporter()
                .importPackages("dev.dnet").stream()
                        .flatMap(type -> type.getMethods().stream())
                        .map(method -> method.getOwner().getName().replace('.', '/') + "." + method.getName())
                        .toList();
        List<String> patterns = Pattern.compile(",(dev/dnet/[^,\\s]*)")
                .matcher(Files.readString(Path.of("src/main/dist/lib/java.options")))
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(patterns)
                .isNotEmpty()
                .allMatch(pattern -> methods.stream()
                        .anyMatch(Pattern.compile(pattern.replace(".", "\\.").replace("*", ".*"))
                                .asMatchPredicate()));
    }
}
