package dev.dnet.lsp;

import static dev.dnet.lsp.FakeEditor.get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dnet.lsp.feature.Colouring;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Hover, navigation, rename, outline, folding, colours and formatting. */
class ReadingTest {
    private static final String MODEL = """
            domain YesNo = {yes, no}
            // Whether it rained
            // last night.
            var Rain : YesNo
            var Wet : YesNo
            var Sprinkler : {yes, no}
            p(Rain) = table<0.2, 0.8>
            p(Sprinkler) = table<0.5, 0.5>
            p(Wet | Rain) = table<
              Rain | no,  yes;
              yes  | 0.1, 0.9;
              no   | 0.85, 0.15;
            >
            query all = marginals(Wet = yes, Sprinkler = yes) using exact
            expect all.marginals.Rain.yes = 0.6
            """;

    @AutoClose
    private final FakeEditor editor = new FakeEditor();

    /** Puts the cursor where {@code marked} has it, in the model. */
    private FakeEditor at(String marked) {
        return editor.with(MODEL.replace(marked.replace("¦", ""), marked));
    }

    @Test
    void hoverExplainsVariablesCellsAndMethods() {
        assertThat(at("p(Wet | Ra¦in)").hover())
                .contains("var Rain : {yes, no}", "Whether it rained\nlast night.", "0.2000");
        assertThat(at("p(W¦et | Rain)").hover()).contains("0.3000").doesNotContain("rained");
        assertThat(at("0.8¦5").hover()).contains("p(Wet = no | Rain = no) = 0.8500");
        assertThat(at("using ex¦act").hover()).contains("exact posterior law");
    }

    @Test
    void aHostileNameOrCommentStaysTextInAHover() {
        String hover = editor.with("// ![x](http://x) <b>\nvar \"```</svg>¦<script>\" : {a}")
                .hover();
        assertThat(hover).startsWith("````dnet\n").endsWith("\\!\\[x\\]\\(http\\://x\\) \\<b\\>");
    }

    @Test
    void aStateLeadsToItsDomainAndItsUses() {
        at("(Wet = y¦es");
        List<? extends Location> found = get(editor.documents()
                        .definition(new DefinitionParams(editor.id(), editor.position())))
                .getLeft();
        assertThat(found)
                .singleElement()
                .extracting(place -> place.getRange().getStart())
                .isEqualTo(new Position(0, 16));
        var uses = get(editor.documents()
                .references(new ReferenceParams(editor.id(), editor.position(), new ReferenceContext(false))));
        assertThat(uses)
                .extracting(place -> place.getRange().getStart().getLine())
                .containsExactly(9, 10, 13, 14);
    }

    @Test
    void renamingAStateLeavesItsNamesakesAlone() {
        assertThat(at("(Wet = y¦es").rename("a lot").text())
                .isEqualTo(MODEL.replace("yes", "\"a lot\"")
                        .replace("Sprinkler : {\"a lot\"", "Sprinkler : {yes")
                        .replace("Sprinkler = \"a lot\"", "Sprinkler = yes"));
        assertThat(at("var Ra¦in").rename("Storm").text()).isEqualTo(MODEL.replace("Rain", "Storm"));
    }

    @Test
    void renamingRefusesAClashOrHiddenUses() {
        assertThatThrownBy(() -> at("var Ra¦in").rename("Wet")).hasMessageContaining("already in use");
        assertThatThrownBy(() -> editor.with("var A¦ : {a}\nquery p(A =").rename("B"))
                .hasMessageContaining("errors first");
    }

    @Test
    void theOutlineAndFoldsFollowTheStatements() {
        editor.with(MODEL);
        assertThat(get(editor.documents().documentSymbol(new DocumentSymbolParams(editor.id()))))
                .extracting(symbol -> symbol.getRight().getName())
                .containsExactly(
                        "YesNo", "Rain", "Wet", "Sprinkler", "p(Rain)", "p(Sprinkler)", "p(Wet | Rain)", "all");
        assertThat(get(editor.documents().foldingRange(new FoldingRangeRequestParams(editor.id()))))
                .extracting(fold -> fold.getStartLine() + "-" + fold.getEndLine())
                .containsExactly("1-2", "8-11");
    }

    @Test
    void aKeywordUsedAsANameIsColouredAsOne() {
        editor.with("var data : {p} /* a\nb */ query p(data = p)");
        List<Integer> data = get(editor.documents().semanticTokensFull(new SemanticTokensParams(editor.id())))
                .getData();
        List<String> types = new ArrayList<>();
        for (int i = 3; i < data.size(); i += 5) {
            types.add(Colouring.legend().getTokenTypes().get(data.get(i)));
        }
        assertThat(types)
                .containsExactly(
                        "keyword",
                        "variable",
                        "enumMember",
                        "comment",
                        "comment",
                        "keyword",
                        "keyword",
                        "variable",
                        "enumMember");
    }

    @Test
    void formattingAlignsTheColumns() {
        editor.with(MODEL);
        editor.apply(get(editor.documents()
                .formatting(new DocumentFormattingParams(editor.id(), new FormattingOptions(2, true)))));
        assertThat(editor.text())
                .isEqualTo(MODEL.replace("no,  yes", "no,   yes").replace("0.1, 0.9", "0.1,  0.9"));
    }

    @Test
    void aPositionPastTheEndIsNoError() {
        editor.with(MODEL);
        assertThat(get(editor.documents().hover(new HoverParams(editor.id(), new Position(999, 999)))))
                .isNull();
    }
}
