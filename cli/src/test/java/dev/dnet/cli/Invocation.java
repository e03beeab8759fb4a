package dev.dnet.cli;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dnet.report.text.Style;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A run of the command within the tests' own process. */
record Invocation(int status, String out, String err) {
    static Invocation of(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(
                out,
                err,
                Style.PLAIN,
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Invocation(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    static List<Path> files(Path folder, String extension) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(extension))
                    .sorted()
                    .toList();
        }
    }

    JsonObject json() {
        return JsonParser.parseString(out).getAsJsonObject();
    }

    JsonObject result(int index) {
        return json().getAsJsonArray("results").get(index).getAsJsonObject();
    }
}
