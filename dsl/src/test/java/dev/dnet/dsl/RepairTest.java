package dev.dnet.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.repair.TextRepair;
import dev.dnet.dsl.syntax.Edit;
import dev.dnet.finding.Severity;
import dev.dnet.run.Options;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RepairTest {
    private static String repaired(String text, String keep) {
        Program program = Models.compile(text);
        TextRepair repair = TextRepair.of(
                program, null, keep == null ? null : program.model().variable(keep), Options.defaults());
        return Edit.apply(program.source(), repair.edits());
    }

    @Property(tries = 40, seed = "6")
    void whatItWritesHasNoWarningAndLosesNoComment(@ForAll long seed, @ForAll boolean keeping) {
        Random random = new Random(seed);
        String kept = "p(A | B) = weights<" + rows(random, 3, 2) + ">";
        String text = "dependency network N var A, C : {a, b} var B : 1..3\n" + kept
                + "\np(B | A, C) = weights< // inside\n" + rows(random, 4, 3) + ">"
                + "\np(C | A) = logit<a: 0.3 - (A = b)> // after\n";
        String repaired = repaired(text, keeping ? "A" : null);
        assertThat(Models.run(repaired).diagnostics()).allMatch(diagnostic -> diagnostic.severity() == Severity.INFO);
        assertThat(repaired).contains("// inside", "// after");
        assertThat(repaired.contains(kept)).isEqualTo(keeping);
    }

    @Test
    void rowsAndColumnsStayInTheAuthorsOrder() {
        String text = """
                dependency network N
                var X, Y : 1..2
                p(X | Y) = table<Y | 2, 1; 2 | 2/3, 1/3; 1 | 3/4, 1/4>
                p(Y | X) = table<1/3, 2/3; 1/10, 9/10>
                """;
        // At the least G², p(X = 1 | Y = 1) is 0.3328686 by SciPy.
        assertThat(repaired(text, null)).containsPattern("Y \\| 2, +1;\n  2 \\|.*\n  1 \\| 0.667131, 0.332869;");
    }

    private static String rows(Random random, int rows, int width) {
        return IntStream.range(0, rows)
                .mapToObj(row ->
                        random.ints(width, 1, 1000).mapToObj(Integer::toString).collect(Collectors.joining(", ")))
                .collect(Collectors.joining("; "));
    }
}
