package dev.dnet.dsl;

import static dev.dnet.dsl.Models.run;
import static dev.dnet.dsl.Models.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.model.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageTest {
    @ParameterizedTest
    @CsvSource({
        "1 - 2 - 3, -4",
        "2 + 3 * 4, 14",
        "8 / 4 / 2, 1",
        "-(1 + 2) * -2, 6",
        "1e-3 + .5 + 2., 2.501",
        "sqrt(exp(log(9))), 3",
        "odds(1/4) * 3, 1",
        "later * 2, 3"
    })
    void arithmeticIsAsAtSchool(String text, double expected) {
        assertThat(value(run("var A : {a} p(A) = table<1> query " + text + " const later = 3/2")))
                .isCloseTo(expected, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "p",
                "data",
                "table",
                "prior",
                "joint",
                "var",
                "query",
                "expect",
                "do",
                "in",
                "using",
                "fit",
                "cut",
                "leak",
                "score",
                "observed",
                "within",
                "weight",
                "Größe",
                "年齢",
                "उम्र"
            })
    void anyWordNamesAVariableAStateAndAQuery(String word) {
        String text = """
                var W : {W, other}
                var Y : {y, n}
                p(W) = table<0.2, 0.8>
                p(Y | W) = table<
                  W | y, n;
                  W | 0.9, 0.1;
                  other | 0.15, 0.85;
                >
                query W = p(W = W | Y = y)
                expect W = 0.6
                """;
        assertThat(value(run(text.replace("W", word)))).isCloseTo(0.6, within(1e-12));
    }

    @Property(tries = 200, seed = "1")
    void anyTextCanBeAName(@ForAll @StringLength(min = 1, max = 12) String name) {
        var run = run(String.format(
                "var %1$s : {%2$s, \"the other state\"} p(%1$s) = table<1/4, 3/4> query p(%1$s = %2$s)",
                Spelling.name(name), Spelling.state(name)));
        assertThat(value(run)).isEqualTo(0.25);
        assertThat(run.program().model().variable(name).states()).startsWith(name);
    }

    @Property(tries = 60, seed = "2")
    void theOrderOfRowsColumnsAndStatementsIsFree(@ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> states = shuffled(List.of(0, 1, 2, 3), random);
        boolean swapped = random.nextBoolean();
        List<String> rows = new ArrayList<>();
        double[] expected = new double[2 * 3 * 4];
        for (int a = 0; a < 2; a++) {
            for (int b = 0; b < 3; b++) {
                int start = (a * 3 + b) * 4;
                states.forEach(state -> expected[start + state] = 1 + random.nextInt(99));
                rows.add((swapped ? (b - 1) + ", a" + a : "a" + a + ", " + (b - 1)) + " | "
                        + states.stream()
                                .map(state -> "" + expected[start + state])
                                .collect(Collectors.joining(", ")));
            }
        }
        String table = "p(C | A, B) = weights<" + (swapped ? "B, A | " : "A, B | ")
                + states.stream().map(state -> "c" + state).collect(Collectors.joining(", ")) + ";"
                + String.join(";\n", shuffled(rows, random)) + ">";
        var model = Models.compile(String.join(
                        "\n",
                        shuffled(
                                List.of(
                                        "var A : {a0, a1}",
                                        "var B : -1..1",
                                        "var C : D",
                                        "domain D = {c0, c1, c2, c3}",
                                        "p(A)",
                                        "p(B)",
                                        table),
                                random)))
                .model();
        assertThat(((Table) model.definitions().get(model.indexOf(model.variable("C")))).written())
                .containsExactly(expected);
    }

    @Test
    void aLogitIsMultipliedOut() {
        String text = """
                var A, B, C : {y, n}
                p(A) = table<0.5, 0.5>
                p(B) = table<0.5, 0.5>
                p(C | A, B) = logit<y: 2 * (1 - (A = y) / 4) * (3 + (B = n)) - (A = y) * (A = n) - 5>
                query p(C = y | A = y, B = n)
                """;
        assertThat(value(run(text))).isCloseTo(1 / (1 + Math.exp(-(2 * 0.75 * 4 - 5))), within(1e-12));
    }

    @Test
    void aTableWithoutParentsMayHaveAHeader() {
        assertThat(value(run("var A : 0..1 p(A) = table<1, 0; 0.3, 0.7> query p(A = 1)")))
                .isEqualTo(0.3);
        assertThat(value(run("var A : {y, n} p(A) = table<| n, y; | 0.3, 0.7> query p(A = n)")))
                .isEqualTo(0.3);
    }

    @Test
    void decimalPlacesReachTheRuntime() {
        var model = Models.compile("var A : 1..5 p(A) = weights<0.25, 2.5e-3, 1/4, 7, 0.50>")
                .model();
        assertThat(((Table) model.definitions().get(0)).places()).containsExactly(2, 4, Table.EXACT, Table.EXACT, 2);
    }

    @Test
    void windowsLineEndsAndAByteOrderMarkChangeNothing() {
        var run = run("\uFEFFvar A : {a, b} // note\r\np(A) = table<\r\n0.25,\u00A00.75\r\n>\r\nquery p(A = c)\r\n");
        assertThat(run.diagnostics()).singleElement().satisfies(error -> {
            assertThat(error.code()).isEqualTo("unknown-state");
            assertThat(List.of(error.location().line(), error.location().column()))
                    .containsExactly(5, 13);
        });
    }

    private static <T> List<T> shuffled(List<T> items, Random random) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }
}
