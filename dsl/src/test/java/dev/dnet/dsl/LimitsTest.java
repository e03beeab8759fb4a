package dev.dnet.dsl;

import static dev.dnet.dsl.Models.errors;
import static dev.dnet.dsl.Models.run;
import static dev.dnet.dsl.Models.value;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dnet.dsl.format.Formatter;
import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.Tokens;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static final String COIN = "var A : {a, b}\np(A) = table<1/4, 3/4>\n";
    private static final List<String> EXAMPLES = Models.examples();

    @Test
    void deepBracketsAreRefusedWhereverTheyAre() {
        String deep = "(".repeat(10_000) + "1" + ")".repeat(10_000);
        assertThat(errors(run(COIN + "const c = " + deep))).containsExactly("limit");
        assertThat(errors(run("var A : {a} p(A) = table<" + deep + ">"))).containsExactly("limit");
        assertThat(errors(run(COIN + "query " + "log(".repeat(10_000)))).containsExactly("limit");
        assertThat(errors(run(COIN + "const c = " + ")".repeat(10_000) + deep))).hasSize(1);
    }

    @Test
    void bracketsWithinTheLimitAreRead() {
        assertThat(value(run(COIN + "query " + "-(".repeat(98) + "p(A = a)" + ")".repeat(98))))
                .isEqualTo(0.25);
    }

    @Test
    void aSumOf200000TermsIsAdded() {
        assertThat(value(run(COIN + "const c = 0" + " + 1".repeat(200_000) + "\nquery c")))
                .isEqualTo(200_000);
    }

    @Test
    void aLongSumOfProbabilitiesIsAddedOrRefused() {
        assertThat(value(run(COIN + "query 0" + " + p(A = a)".repeat(996)))).isEqualTo(249);
        assertThat(errors(run(COIN + "query 0" + " + p(A = a)".repeat(5000)))).containsExactly("limit");
    }

    @Test
    void aLongChainOfConstantsNeedsNoStack() {
        String chain = IntStream.range(0, 30_000)
                .mapToObj(i -> "const c" + i + " = c" + (i + 1) + " + 1\n")
                .collect(Collectors.joining());
        assertThat(value(run(COIN + chain + "const c30000 = 0\nquery c0"))).isEqualTo(30_000);
    }

    @Test
    void aLogitCannotExplode() {
        String factor = " * (1 + (A = a))";
        assertThat(errors(run(COIN + "var B : {a, b} p(B | A) = logit<a: 1" + factor.repeat(60) + ">")))
                .containsExactly("limit");
    }

    /** Deletes, repeats and swaps tokens of the examples. Whatever comes of it, nothing is thrown. */
    @Property(tries = 600, seed = "3")
    void mutatedExamplesGiveDiagnosticsWithinTheText(@ForAll long seed) {
        Random random = new Random(seed);
        String text = EXAMPLES.get(random.nextInt(EXAMPLES.size()));
        for (int n = 1 + random.nextInt(3); n > 0; n--) {
            Tokens tokens = Tokens.of(Source.named("", text));
            int at = random.nextInt(tokens.size());
            String other = random.nextBoolean()
                    ? tokens.text(random.nextInt(tokens.size()))
                    : List.of("", "", "\"", "/*", "_", "else", "-", "1e999", "\n", "\\", "|", ";", "<", ">")
                            .get(random.nextInt(14));
            text = text.substring(0, tokens.start(at))
                    + other
                    + text.substring(random.nextBoolean() ? tokens.end(at) : tokens.start(at));
        }
        int length = text.length();
        var diagnostics = Models.compile(text).diagnostics();
        assertThat(diagnostics).allSatisfy(diagnostic -> {
            assertThat(diagnostic.location().span().start())
                    .isBetween(0, diagnostic.location().span().end());
            assertThat(diagnostic.location().span().end()).isLessThanOrEqualTo(length);
        });
        assertThat(Models.compile(Formatter.format(text)).diagnostics()).hasSameSizeAs(diagnostics);
    }

    @Test
    void manyWideRangesAreRefusedOnce() {
        List<String> names = IntStream.range(0, 20_000).mapToObj(i -> "X" + i).toList();
        assertThat(errors(run("var " + String.join(" : 1..10000\nvar ", names) + " : 1..2")))
                .containsExactly("limit");
        assertThat(errors(run("var " + String.join(", ", names) + " : 1..10000")))
                .containsExactly("limit");
        assertThat(errors(run("domain " + String.join(" = 1..10000\ndomain ", names) + " = 1..2")))
                .containsExactly("limit");
    }
}
