package dev.dnet.cli;

import dev.dnet.lsp.DnetServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code dnet lsp}. */
@Command(description = "Serve the Language Server Protocol on standard input and output.")
final class LspCommand extends Job {
    @SuppressWarnings("unused") // Many clients pass it, and it is the only transport.
    @Option(names = "--stdio", hidden = true)
    private boolean stdio;

    @Override
    public Integer call() throws InterruptedException {
        return DnetServer.serve(System.in, terminal().rawOut());
    }
}
