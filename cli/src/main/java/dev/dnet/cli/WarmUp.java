package dev.dnet.cli;

import dev.dnet.report.text.Style;
import java.io.OutputStream;
import java.util.stream.Stream;

/** Does what short runs do, so that the launcher can record which classes to put in its start-up archive. */
public final class WarmUp {
    private WarmUp() {}

    /** Takes the models to run. */
    public static void main(String[] models) {
        for (String command : new String[] {"run", "run --json --timings", "check"}) {
            String[] arguments = Stream.concat(Stream.of(command.split(" ")), Stream.of(models))
                    .toArray(String[]::new);
            Main.run(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), Style.PLAIN, arguments);
        }
    }
}
