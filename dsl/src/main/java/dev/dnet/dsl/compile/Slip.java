package dev.dnet.dsl.compile;

import dev.dnet.dsl.program.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Abandons the statement at hand. */
final class Slip extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable Diagnostic diagnostic;

    Slip(@Nullable Diagnostic diagnostic) {
        super(null, null, false, false);
        this.diagnostic = diagnostic;
    }

    /** For a statement that rests on another whose fault has been reported. */
    static Slip alreadyReported() {
        return new Slip(null);
    }

    @Nullable
    Diagnostic diagnostic() {
        return diagnostic;
    }
}
