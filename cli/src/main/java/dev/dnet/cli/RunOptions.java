package dev.dnet.cli;

import dev.dnet.run.Options;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that computes. */
final class RunOptions {
    private static final int MOST_THREADS = 1024;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 80,
            description = "The seed of every random method that has none of its own. The default is 1.")
    private long seed = 1;

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 81,
            description = "How many cores to use; by default, all. It never changes an answer.")
    private int threads = Runtime.getRuntime().availableProcessors();

    Options options(Terminal terminal) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new ParameterException(command.commandLine(), "--threads must be from 1 to " + MOST_THREADS);
        }
        return Options.defaults().withSeed(seed).withThreads(threads).withProgress(terminal.progress());
    }
}
