package dev.dnet.cli;

import dev.dnet.Dnet;
import dev.dnet.io.csv.CsvOutput;
import dev.dnet.model.Cases;
import dev.dnet.model.Variable;
import dev.dnet.run.Options;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code dnet sample}. */
@Command(description = "Draw cases from a model, as CSV.")
final class SampleCommand extends Job {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "MODEL", description = "A model, or a network in another format.")
    private Path file = Path.of("");

    @Option(names = "--rows", paramLabel = "N", required = true, description = "How many cases to draw.")
    private long rows;

    @Mixin
    private Output output = new Output();

    @Mixin
    private RunOptions runOptions = new RunOptions();

    @Override
    public Integer call() throws IOException {
        if (rows < 0) {
            throw new ParameterException(command.commandLine(), "--rows cannot be negative");
        }
        output.requireFree();
        Options options = runOptions.options(terminal());
        Cases cases = Dnet.sample(loadModel(file, options), rows, options);
        List<Variable> columns = cases.columns();
        output.write(terminal(), out -> {
            try (var csv = new CsvOutput(out)) {
                csv.row(columns.stream().map(Variable::name).toList());
                List<String> cells = Arrays.asList(new String[columns.size()]);
                cases.read((states, weight) -> {
                    for (int column = 0; column < states.length; column++) {
                        cells.set(column, columns.get(column).states().get(states[column]));
                    }
                    csv.row(cells);
                });
            }
        });
        return Main.DONE;
    }
}
