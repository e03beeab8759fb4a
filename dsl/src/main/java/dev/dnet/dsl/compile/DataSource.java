package dev.dnet.dsl.compile;

import dev.dnet.model.Variable;
import java.nio.DoubleBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@code data} statement refers to. Equal sources hold the same cases. */
sealed interface DataSource {
    /** A CSV file, as it was when it was stamped. */
    record File(Stamp stamp, @Nullable String weight) implements DataSource {}

    /** An inline cross-tabulation. The counts are in a buffer because buffers compare by content. */
    record Counts(List<Variable> variables, DoubleBuffer counts) implements DataSource {}
}
