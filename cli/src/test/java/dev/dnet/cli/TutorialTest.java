package dev.dnet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the tutorial's commands in an empty folder, and looks for each line of output that it shows. */
class TutorialTest {
    private static final Pattern SESSION = Pattern.compile("```console\n(.*?)```", Pattern.DOTALL);
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    @TempDir
    Path folder;

    @Test
    void everyCommandGivesTheOutputShown() throws IOException {
        Files.copy(Path.of("../examples/titanic.csv"), folder.resolve("titanic.csv"));
        List<String> lines = SESSION.matcher(Files.readString(Path.of("../docs/tutorial.md")))
                .results()
                .flatMap(block -> block.group(1).lines())
                .toList();
        String output = "";
        for (String line : lines) {
            if (line.startsWith("$ ")) {
                output = run(line.substring(2));
            } else {
                assertThat(output).contains(line);
            }
        }
        assertThat(folder.resolve("voyage.html")).content().contains("<svg");
        assertThat(run("dnet run voyage.net --query 'p(Survived = Yes | Class = \"3rd\", Sex = Female, Age = Adult)'"))
                .contains("Beta(77, 90)");
    }

    private String run(String command) throws IOException {
        List<String> words = WORD.matcher(command)
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group(2))
                .map(word -> word.matches("\\w+\\.\\w+") ? folder.resolve(word).toString() : word)
                .toList();
        if (words.get(0).equals("cat")) {
            return Files.readString(Path.of(words.get(1)));
        }
        Invocation done = Invocation.of(words.subList(1, words.size()).toArray());
        assertThat(done.status()).as(done.err()).isZero();
        return done.err() + done.out();
    }
}
