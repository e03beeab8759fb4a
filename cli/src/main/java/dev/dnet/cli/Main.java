package dev.dnet.cli;

import dev.dnet.dsl.run.Crashes;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.report.Version;
import dev.dnet.report.text.Style;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads the command line, runs one command, and turns whatever goes wrong into a message and an exit status. */
@Command(
        name = "dnet",
        description = "Checks and runs discrete probability models: dependency networks and Bayesian networks.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Versions.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpWidth = 100,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:done", "1:an error in the model, the data, a query or an expect", "2:wrong usage"})
public final class Main {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int WRONG_USAGE = 2;

    private Main() {}

    /** Every command, in the order that the help lists them. */
    private static Map<String, Class<?>> commands() {
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        commands.put("run", RunCommand.class);
        commands.put("check", CheckCommand.class);
        commands.put("format", FormatCommand.class);
        commands.put("compile", CompileCommand.class);
        commands.put("convert", ConvertCommand.class);
        commands.put("new", NewCommand.class);
        commands.put("sample", SampleCommand.class);
        commands.put("predict", PredictCommand.class);
        commands.put("impute", ImputeCommand.class);
        commands.put("repair", RepairCommand.class);
        commands.put("lsp", LspCommand.class);
        return commands;
    }

    public static void main(String[] arguments) {
        boolean coloured = Boolean.getBoolean("dnet.colour")
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        // Standard output carries JSON and the editor's protocol, so nothing that a library prints may reach it.
        System.setOut(System.err);
        System.exit(run(
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                coloured ? Style.COLOURED : Style.PLAIN,
                arguments));
    }

    /** Runs a command line, and returns its exit status. */
    static int run(OutputStream out, OutputStream err, Style style, String... arguments) {
        Terminal terminal = new Terminal(out, err, style);
        try {
            int status = commandLine(terminal, arguments).execute(arguments);
            terminal.out().flush();
            return status;
        } catch (Terminal.Closed | OutOfMemoryError | StackOverflowError e) {
            return explain(e, terminal);
        } finally {
            terminal.err().flush();
        }
    }

    static CommandLine commandLine(Terminal terminal, String... arguments) {
        CommandLine line = new CommandLine(new Main(), new CommandLine.IFactory() {
            @Override
            public <K> K create(Class<K> type) throws Exception {
                K made = CommandLine.defaultFactory().create(type);
                if (made instanceof Job job) {
                    job.attach(terminal);
                }
                return made;
            }
        });
        // Reading a command's annotations is a good part of a short run, so only the one that is named is read.
        Map<String, Class<?>> commands = commands();
        boolean named = arguments.length > 0 && commands.containsKey(arguments[0]);
        commands.forEach((name, type) -> {
            if (!named || name.equals(arguments[0])) {
                line.addSubcommand(name, type);
            }
        });
        return line.setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((fault, ignored) -> misused(fault))
                .setExecutionExceptionHandler((fault, command, parsed) -> explain(fault, terminal));
    }

    private static int misused(ParameterException fault) {
        CommandLine command = fault.getCommandLine();
        PrintWriter err = command.getErr();
        if (command.getParent() == null && !(fault instanceof UnmatchedArgumentException)) {
            command.usage(err);
        } else {
            err.println("error: " + fault.getMessage());
            UnmatchedArgumentException.printSuggestions(fault, err);
            err.println("See: " + command.getCommandSpec().qualifiedName() + " --help");
        }
        return WRONG_USAGE;
    }

    private static int explain(Throwable fault, Terminal terminal) {
        if (fault instanceof DnetException refusal) {
            terminal.report(refusal.finding());
        } else if (fault instanceof Terminal.Closed closed) {
            if (!closed.isBrokenPipe()) {
                terminal.report(
                        Finding.error("unwritable-file", "cannot write the output: " + closed.getMessage(), ""));
            }
        } else if (!(fault instanceof Job.Reported)) {
            terminal.report(Crashes.explain(fault));
        }
        return FAILED;
    }

    /** Gives picocli the build's version. */
    static final class Versions implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"dnet " + Version.NUMBER};
        }
    }
}
