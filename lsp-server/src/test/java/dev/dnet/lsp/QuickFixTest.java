package dev.dnet.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuickFixTest {
    private static final String MODEL = "var Rain, Wet : {y, n}\nvar Sky : 1..3\np(Rain) = table<1/2, 1/2>\n";

    @AutoClose
    private final FakeEditor editor = new FakeEditor();

    /** The result is compared with each run of white space as one space. */
    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
                    p(Wet | Ri¦an)                                       → Change to Rain → p(Wet | Rain)
                    p(Wet | Wi¦nd)                                       → Declare → 1..3 var Wind : {yes, no} p(Rain)
                    p(Wet) = table<1¦, 3>                                → Normalise → table<1/4, 3/4>
                    p(Wet) = table<0.1¦, 0.3>                            → Normalise → table<0.25, 0.75>
                    p(Wet | Rain) = table<0.1¦, 0.3; 0.9, 0.7>           → Transpose → table<0.1, 0.9; 0.3, 0.7>
                    p(Sky | Rain) = wei¦ghts<1, 2; 3, 4; 5, 6>           → Transpose → weights< 1, 3, 5; 2, 4, 6; >
                    p(Sky | Rain) = weights<Sk¦y | n, y; 1 | 1, 2; 3 | 3, 4; 2 | 5, 6> → Transpose → weights< Rain | 1, 3, 2; n | 1, 3, 5; y | 2, 4, 6; >
                    p(Wet | Sky) = ta¦ble<Sky | y, n; 2 | 1, 0>          → Add the 2 missing → 2 | 1, 0; 1 | TODO, TODO; 3 | TODO, TODO; >
                    p(Wet | Rain) = ta¦ble<1, 0 /* sure */>              → Add the missing → table<1, 0; /* sure */ TODO, TODO; >
                    p(Wet | Rain) = table<y¦ | 1, 0; n | 0, 1>           → Add the table's header → table<Rain | y, n; y | 1, 0;
                    p(Wet | Rain) = ta¦ble<1, 0; 0, 1>                   → Label → table< Rain | y, n; y | 1, 0; n | 0, 1; >
                    p(Wet | Rain) = ta¦ble<1, 0; /* dry */ 0, 1>         → Label → table<Rain | y, n; y | 1, 0; /* dry */ n | 0, 1>
                    p(W¦et | Sky) p(Sky | Wet)                           → Add the header → dependency network Untitled var Rain
                    qe¦ury joint                                         → Change to 'query' → query joint
                    """)
    void aFixWritesWhatItSays(String line, String title, String result) {
        assertThat(editor.with(MODEL + line).fix(title).text().replaceAll("\\s+", " "))
                .contains(result);
    }

    @Test
    void aConflictIsRepairedFromTheJointOrAroundOneConditional() {
        String model = """
                dependency network N
                var X, Y : 1..2
                p(X | Y) = table<1/4¦, 3/4; 1/3, 2/3>
                p(Y | X) = table<1/3, 2/3; 1/10, 9/10>
                """;
        assertThat(editor.with(model).codes()).containsExactly("incompatible-interaction");
        assertThat(editor.fix("Make these conditionals compatible").codes()).doesNotContain("incompatible-interaction");
        editor.with(model).fix("Make these conditionals compatible, keeping p(Y");
        assertThat(editor.text()).contains("table<1/3, 2/3; 1/10, 9/10>").doesNotContain("1/4");
        assertThat(editor.codes()).doesNotContain("incompatible-interaction");
    }

    @Test
    void aRepairNamesTheParentThatItAdds() {
        editor.with(
                "dependency network N var X, Y : 1..2\np(X | Y) = table<1/4¦, 3/4; 2/3, 1/3>\np(Y) = table<1/2, 1/2>");
        assertThat(editor.actions().get(0).getTitle()).endsWith("(Y now also depends on X)");
    }

    @Test
    void aDeclarationLandsOutsideCommentsAndStatements() {
        for (String text : List.of("var A : {a} /* two\nlines */ p(A | Wi¦nd)", "var A : {a} p(A |\nWi¦nd)")) {
            assertThat(editor.with(text).fix("Declare").text()).startsWith("var A : {a}\nvar Wind : {yes, no} ");
        }
        assertThat(editor.with("var A : {a} // mine\np(A | Wi¦nd)")
                        .fix("Declare")
                        .text())
                .contains("// mine\nvar Wind");
    }
}
