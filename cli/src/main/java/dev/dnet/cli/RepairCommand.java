package dev.dnet.cli;

import dev.dnet.dsl.compile.Compiler;
import dev.dnet.dsl.program.Asked;
import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.program.Symbol;
import dev.dnet.dsl.repair.TextRepair;
import dev.dnet.dsl.syntax.Edit;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.model.Model;
import dev.dnet.query.Method;
import dev.dnet.report.text.RepairText;
import dev.dnet.run.Options;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dnet repair}. The model goes to standard output, and the list of changes to standard error. */
@Command(description = "Rewrite a dependency network's tables so that one joint distribution has them all.")
final class RepairCommand extends Job {
    @Parameters(paramLabel = "MODEL", description = "A dependency network.")
    private Path file = Path.of("");

    @Option(
            names = "--using",
            paramLabel = "METHOD",
            description = "The method whose joint gives the tables. The default is optimal.")
    private @Nullable String method;

    @Option(names = "--keep", paramLabel = "X", description = "Leave this variable's conditional as it is.")
    private @Nullable String keep;

    @Mixin
    private Output output = new Output();

    @Mixin
    private RunOptions running = new RunOptions();

    @Override
    public Integer call() throws IOException {
        output.requireFree();
        Options options = running.options(terminal());
        Program program = load(file, options).program();
        Model model = Objects.requireNonNull(program.model());
        TextRepair repair = TextRepair.of(program, method(), keep == null ? null : model.variable(keep), options);
        List<Edit> edits = new ArrayList<>(repair.edits());
        output.file().ifPresent(target -> edits.addAll(pathsFrom(target, program)));
        output.write(terminal(), out -> out.write(Edit.apply(program.source(), edits)));
        terminal().err().print(RepairText.of(repair.repair(), terminal().style()));
        if (!repair.edits().isEmpty() && !program.expectations().isEmpty()) {
            terminal().err().print("\nThe expect statements are unchanged, and may no longer hold.\n");
        }
        return Main.DONE;
    }

    /** The conflicts are about to be mended. */
    @Override
    boolean isWorthShowing(Diagnostic diagnostic) {
        return diagnostic.isError();
    }

    /** The method as a query would write it, options and all. */
    private @Nullable Method method() {
        if (method == null) {
            return null;
        }
        Asked asked = Compiler.create()
                .compile(input(file), List.of("joint using " + method))
                .queries()
                .get(0);
        if (asked.query() == null) {
            terminal().report(List.of(Objects.requireNonNull(asked.fault())));
            throw new Reported();
        }
        return asked.query().method();
    }

    /** Keeps relative paths pointing at the same files from the new model's folder. */
    private static List<Edit> pathsFrom(Path target, Program program) {
        Path folder = target.toAbsolutePath().normalize().resolveSibling("");
        if (folder.equals(program.source().folder().toAbsolutePath().normalize())) {
            return List.of();
        }
        return Compiler.forEditor().compile(program.source()).symbols().occurrences().stream()
                .filter(use -> use.symbol().kind() == Symbol.Kind.FILE)
                .map(use -> {
                    Path path = Path.of(use.symbol().name()).toAbsolutePath().normalize();
                    Path near = Objects.equals(path.getRoot(), folder.getRoot()) ? folder.relativize(path) : path;
                    return new Edit(use.span(), Spelling.quoted(near.toString().replace(File.separatorChar, '/')));
                })
                .toList();
    }
}
