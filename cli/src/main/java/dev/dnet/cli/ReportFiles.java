package dev.dnet.cli;

import dev.dnet.dsl.run.Run;
import dev.dnet.dsl.run.Runner;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.io.OutputFile;
import dev.dnet.model.Model;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import dev.dnet.report.FileNames;
import dev.dnet.report.InputHash;
import dev.dnet.report.csv.ResultTables;
import dev.dnet.report.html.HtmlReport;
import dev.dnet.report.html.NetworkView;
import dev.dnet.report.html.SvgFigures;
import dev.dnet.run.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The files that {@code dnet run} may write beside what it prints. */
final class ReportFiles {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            order = 70,
            description = "Also write an HTML report, which needs no other file.")
    private @Nullable Path report;

    @Option(
            names = "--tables",
            paramLabel = "DIR",
            order = 71,
            description = "Also write each result to this folder, as CSV.")
    private @Nullable Path tables;

    @Option(
            names = "--figures",
            paramLabel = "DIR",
            order = 72,
            description = "Also write each picture to this folder, as SVG.")
    private @Nullable Path figures;

    @Option(names = "--force", order = 73, description = "Replace those files if they exist.")
    private boolean force;

    private final FileNames tableNames = new FileNames();
    private final FileNames figureNames = new FileNames();

    boolean hasReport() {
        return report != null;
    }

    /** Refuses what could not be written, before any long work. */
    void prepare(int models) {
        if (report != null) {
            if (models > 1) {
                throw new ParameterException(command.commandLine(), "--report is for one model at a time");
            }
            OutputFile.requireFree(report, force);
        }
    }

    /** Here {@code prefix} tells one model's files from another's. A model with errors gets no files. */
    void write(Run run, List<InputHash> inputs, String prefix, Options options) {
        Model model = run.program().model();
        if (model == null || !run.sound()) {
            return;
        }
        if (report != null || figures != null) {
            var marginals = Runner.ask(model, Query.of(new Question.Marginals(List.of())), options);
            NetworkView view = NetworkView.of(model, marginals, Map.of(), options);
            if (report != null) {
                OutputFile.write(report, force, HtmlReport.page(run, view, inputs));
            }
            if (figures != null) {
                writeAll(figures, SvgFigures.files(run, view, prefix, figureNames), svg -> out -> out.write(svg));
            }
        }
        if (tables != null) {
            writeAll(
                    tables,
                    ResultTables.files(run.outcomes(), prefix, tableNames),
                    outcome -> out -> ResultTables.write(outcome, out));
        }
    }

    private <T> void writeAll(Path folder, Map<String, T> files, Function<T, OutputFile.Content> content) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new DnetException(
                    Finding.error("unwritable-file", "cannot make the folder " + folder, "Choose another path."));
        }
        files.keySet().forEach(name -> OutputFile.requireFree(folder.resolve(name), force));
        files.forEach((name, item) -> OutputFile.write(folder.resolve(name), force, content.apply(item)));
    }
}
