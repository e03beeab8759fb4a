package dev.dnet.lsp;

import static dev.dnet.lsp.FakeEditor.eventually;
import static dev.dnet.lsp.FakeEditor.get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What goes on in the background: diagnostics, answers, long queries and changed files. */
class LiveTest {
    private static final String SYMPTOMS = """
            dependency network Symptoms
            var Sad, Nervous : {yes, no}
            p(Sad | Nervous) = table<1/4, 3/4; 1/3, 2/3>
            p(Nervous | Sad) = table<1/3, 2/3; 1/10, 9/10>
            """;

    @AutoClose
    private final FakeEditor editor = new FakeEditor();

    @Test
    void theWarningIsOnTheCellsAndLinksToTheOtherConditional() {
        Diagnostic warning = editor.with(SYMPTOMS).diagnostics().get(0);
        assertThat(warning.getSeverity()).isEqualTo(DiagnosticSeverity.Warning);
        assertThat(editor.text(warning.getRange())).isEqualTo("1/4, 3/4; 1/3, 2/3");
        assertThat(warning.getRelatedInformation()
                        .get(0)
                        .getLocation()
                        .getRange()
                        .getStart()
                        .getLine())
                .isEqualTo(3);
    }

    @Test
    void anAnswerIsShownOnlyForTheTextThatGaveIt() {
        String coin = "var A : {a, b} p(A) = dirichlet<%s, 1>\nquery p(A = a)";
        // Beta(3, 1) has the quantiles q^(1/3).
        eventually(
                editor.with(String.format(coin, 3))::hints,
                List.of("→ 0.7500 (95% interval 0.2924 to 0.9916)")::equals);
        assertThat(editor.with(String.format(coin, 1)).hints()).noneMatch(hint -> hint.contains("0.7500"));
        eventually(editor::hints, List.of("→ 0.5000 (95% interval 0.02500 to 0.9750)")::equals);
        assertThat(editor.with(String.format(coin, "1/")).hints()).isEmpty();
    }

    @Test
    void positionalRowsAreLabelled() {
        assertThat(editor.with(SYMPTOMS).hints())
                .containsExactly("Nervous = yes:", "Nervous = no:", "Sad = yes:", "Sad = no:");
    }

    @Test
    void aFailedExpectIsAnErrorOnItsLine() {
        editor.with("var A : {a, b} p(A) = table<1/4, 3/4>\nquery q = p(A = a)\nexpect q = 0.5");
        eventually(editor::codes, List.of("expect-failed")::equals);
    }

    @Test
    void aLongQueryWaitsToBeRunShowsProgressAndCanBeCancelled() {
        editor.with(SYMPTOMS + "query p(Sad = yes) using pgs(samples: 2000000000)\n");
        Command run = eventually(editor::lenses, lenses -> !lenses.isEmpty()).get(0);
        assertThat(run.getTitle()).startsWith("Run");
        get(editor.server
                .getWorkspaceService()
                .executeCommand(new ExecuteCommandParams(run.getCommand(), run.getArguments())));
        eventually(editor::lenses, lenses -> lenses.get(0).getTitle().startsWith("Cancel"));

        // Meanwhile the document is still served, and the run outlives an edit that leaves the model alone.
        eventually(
                editor.type("query p(Sad = yes | Nervous = yes) using ce")::hints, hints -> hints.contains("→ 0.3585"));
        assertThat(editor.lenses().get(0).getTitle()).startsWith("Cancel");

        editor.server.cancelProgress(
                new WorkDoneProgressCancelParams(editor.progress.get(0).getToken()));
        eventually(editor::lenses, lenses -> lenses.get(0).getTitle().startsWith("Run"));
        eventually(
                () -> editor.progress.get(editor.progress.size() - 1).getValue().getLeft(),
                WorkDoneProgressEnd.class::isInstance);
    }

    @Test
    void aDataFileThatComesOrChangesRefreshesItsUser(@TempDir Path folder) throws IOException {
        try (FakeEditor saved =
                new FakeEditor(folder.resolve("my model.dnet").toUri().toString())) {
            assertThat(saved.with("var A¦ : {a, b} p(A) data \"cases.csv\"\nquery p(A = a)")
                            .codes())
                    .containsExactly("unreadable-file");
            Files.writeString(folder.resolve("cases.csv"), "A\na\na\n");
            eventually(saved::hints, hints -> hints.toString().contains("→ 0.7500"));
            assertThatThrownBy(() -> saved.rename("B")).hasMessageContaining("must match cases.csv");
            Files.writeString(folder.resolve("cases.csv"), "A\na\nb\nb\n");
            eventually(saved::hints, hints -> hints.toString().contains("→ 0.4000"));
        }
    }

    @Test
    void theServerEndsWithItsInput() throws Exception {
        assertThat(editor.hangUp()).isEqualTo(1);
    }

    static List<Path> examples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../examples"))) {
            return files.filter(file -> file.toString().endsWith(".dnet"))
                    .sorted()
                    .toList();
        }
    }

    /** Only the statement being typed can be at fault, or else the model is not yet whole: one error either way. */
    @ParameterizedTest
    @MethodSource("examples")
    void typingAnExampleKeyByKeyNeverThrowsOrCascades(Path example) throws IOException {
        try (FakeEditor typist = new FakeEditor(example.toAbsolutePath().toUri().toString())) {
            Files.readString(example).codePoints().mapToObj(Character::toString).forEach(key -> {
                List<Diagnostic> errors = typist.type(key).diagnostics().stream()
                        .filter(diagnostic -> diagnostic.getSeverity() == DiagnosticSeverity.Error)
                        .filter(diagnostic -> !diagnostic.getCode().getLeft().equals("expect-failed"))
                        .toList();
                assertThat(errors)
                        .as("after typing:%n%s", typist.text())
                        .hasSizeLessThan(2)
                        .noneMatch(error -> error.getCode().getLeft().equals("internal"));
                typist.hover();
                typist.completions();
            });
            assertThat(typist.diagnostics())
                    .noneMatch(diagnostic -> diagnostic.getSeverity() == DiagnosticSeverity.Error);
        }
    }
}
