package dev.dnet.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dnet.dsl.format.Formatter;
import dev.dnet.dsl.syntax.Source;
import dev.dnet.dsl.syntax.Tokens;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FormatterTest {
    private static final List<String> EXAMPLES = Models.examples();

    @Test
    void spacesAreRegularAndColumnsLineUp() {
        String messy = """

                // About it.
                  bayesian   network N   var A,B:{ yes,"no way" }
                var G:-1 .. 1 const c= - 1 / 7*( 2+1 )



                p( G|A,B )=table<A,B|-1,0,1;
                  // The usual case.
                  yes,_|1/4,1/2,1/4; // even
                  else|0.125,0.375,.5>
                p(A)=weights< 1,2 ;>
                query r=p(A=yes|do(B=yes),G in{0,1})/
                p(A!=yes)using montecarlo( draws:100 ),delta
                expect r . sd=1 within 1e-3
                """;
        assertThat(Formatter.format(messy)).isEqualTo("""
                // About it.
                bayesian network N
                var A, B : {yes, "no way"}
                var G : -1..1
                const c = -1/7 * (2 + 1)

                p(G | A, B) = table<
                  A,   B | -1,    0,     1;
                  // The usual case.
                  yes, _ | 1/4,   1/2,   1/4; // even
                  else   | 0.125, 0.375, .5;
                >
                p(A) = weights<1, 2>
                query r = p(A = yes | do(B = yes), G in {0, 1}) /
                  p(A != yes) using montecarlo(draws: 100), delta
                expect r.sd = 1 within 1e-3
                """);
    }

    @Test
    void lineEndsAreKept() {
        assertThat(Formatter.format("var A:{a}\r\np(A)=table<\r\n1>"))
                .isEqualTo("var A : {a}\r\np(A) = table<\r\n  1;\r\n>\r\n");
    }

    @Test
    void textThatDoesNotParseIsLeftAlone() {
        assertThat(Formatter.format("var  A {a}")).isEqualTo("var  A {a}");
    }

    /** Scatters comments and line breaks between the examples' tokens. */
    @Property(tries = 300, seed = "4")
    void everyCommentIsKeptAndASecondPassChangesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        Tokens tokens = Tokens.of(Source.named("", EXAMPLES.get(random.nextInt(EXAMPLES.size()))));
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < tokens.size(); i++) {
            List<String> gaps = List.of(" // c" + i + "\n", " /* c" + i + " */ ", "\n\n\n", "\n /* c" + i + "\n */");
            text.append(tokens.text(i)).append(random.nextInt(8) == 0 ? gaps.get(random.nextInt(4)) : "  ");
        }
        String once = Formatter.format(text.toString());
        assertThat(once).isNotEqualTo(text.toString());
        assertThat(comments(once)).isEqualTo(comments(text.toString()));
        assertThat(Formatter.format(once)).isEqualTo(once);
    }

    private static List<String> comments(String text) {
        Source source = Source.named("", text);
        return Tokens.of(source).comments().stream().map(source::text).toList();
    }
}
