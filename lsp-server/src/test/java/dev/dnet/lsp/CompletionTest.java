package dev.dnet.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
    private static final String MODEL = """
            dependency network N
            domain YesNo = {yes, no}
            var Sad, Calm : YesNo
            var Mood : {low, "so so", high}
            """;

    @AutoClose
    private final FakeEditor editor = new FakeEditor();

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
                    query p(Mood = ¦                          → low/so so/high
                    query p(Sad = yes | Mood != h¦)           → low/so so/high
                    query p(Mood in {low, ¦                   → low/so so/high
                    query p(Sad = yes | ¦                     → Sad/Calm/Mood
                    query joint using ¦                       → ce/pgs/lp/optimal/markov
                    query compatibility using ¦               → bootstrap
                    query compare(ce, ¦                       → ce/pgs/lp/optimal/markov
                    query joint using lp(¦                    → draws/level/seed
                    query joint using lp(seed: 1, ¦           → draws/level
                    query joint using ce(weights: ¦           → g2/n2/f2
                    query joint using pgs(scan: [Calm, ¦      → Sad/Mood
                    query joint using ce(anchor: [no, no, ¦   → low/so so/high
                    query joint ¦                             → using
                    p(Mood | Sad, ¦                           → Calm
                    p(Mood | Sad) = ¦                         → table/weights/dirichlet/fit/logit
                    p(Mood | Sad) = fit ¦                     → logistic/ordinal
                    p(Mood | Sad) = fit logistic ¦            → keep/select
                    p(Mood | Sad) = fit logistic keep ¦       → Sad
                    p(Sad | Mood) = table<Mood | ¦            → yes/no
                    p(Sad | *) = table<Mood, Calm | yes, no; low, ¦ → yes/no/_
                    p(Sad | Mood) = logit<yes: (Mood = ¦      → low/so so/high
                    var Next : ¦                              → YesNo/{yes, no}/cut
                    prior ¦                                   → k2/bdeu/bde
                    query check = compatibility\\nexpect ¦    → check
                    """)
    void itOffersOnlyWhatFits(String line, String labels) {
        assertThat(editor.with(MODEL + line.replace("\\n", "\n")).completions())
                .extracting(CompletionItem::getLabel)
                .containsExactly(labels.split("/"));
    }

    @Test
    void itIsSilentInAComment() {
        assertThat(editor.with(MODEL + "// query p(Mood = ¦").completions()).isEmpty();
    }

    @Test
    void aStateThatNeedsQuotesGetsThem() {
        accept(MODEL + "query p(Mood = \"s¦\")", "so so");
        assertThat(editor.text()).endsWith("query p(Mood = \"so so\")");
    }

    @Test
    void aTableComesWithEveryRow() {
        accept(MODEL + "p(Sad | Mood) = ta¦", "table");
        assertThat(editor.text()).endsWith("""
                p(Sad | Mood) = table<
                  Mood    | yes,  no;
                  low     | TODO, TODO;
                  "so so" | TODO, TODO;
                  high    | TODO, TODO;
                >""");
        assertThat(editor.codes()).containsExactly("unknown-name");
    }

    @Test
    void anExpectIsOfferedItsAnswersFields() {
        String model = "dependency network N var A : {a, b} p(A) = table<1/2, 1/2>\nquery c = compatibility\n";
        FakeEditor.eventually(editor.with(model)::hints, hints -> !hints.isEmpty());
        assertThat(editor.type("expect c.").completions())
                .extracting(CompletionItem::getLabel)
                .contains("verdict", "gap");
    }

    private void accept(String text, String label) {
        CompletionItem item = editor.with(text).completions().stream()
                .filter(offered -> offered.getLabel().equals(label))
                .findFirst()
                .orElseThrow();
        editor.apply(List.of(item.getTextEdit().getLeft()));
    }
}
