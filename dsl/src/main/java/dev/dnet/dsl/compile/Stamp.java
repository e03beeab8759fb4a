package dev.dnet.dsl.compile;

import dev.dnet.dsl.program.Input;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.io.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A file as it is now. The stamp of a file that has changed is no longer equal. */
record Stamp(InputFile file, Input state) {
    static Stamp of(InputFile file) {
        if (Files.notExists(file.path())) {
            String remedy = nearMiss(file)
                    .map(near -> "Did you mean " + near + "?")
                    .orElse("Check the path. In a model, it is relative to the model's own folder.");
            throw new DnetException(Finding.error("unreadable-file", "there is no file " + file.path(), remedy));
        }
        if (Files.isDirectory(file.path())) {
            throw new DnetException(Finding.error(
                    "unreadable-file", "'" + file.path() + "' is a folder, not a file", "Name a file in it."));
        }
        return new Stamp(file, Input.of(file.path()));
    }

    Path path() {
        return file.path();
    }

    private static Optional<String> nearMiss(InputFile file) {
        try (Stream<Path> beside = Files.list(file.path().resolveSibling(""))) {
            List<String> names = beside.limit(10_000)
                    .map(path -> String.valueOf(path.getFileName()))
                    .sorted()
                    .toList();
            return Words.nearMiss(file.name(), names);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
