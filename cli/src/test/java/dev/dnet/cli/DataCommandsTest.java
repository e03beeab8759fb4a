package dev.dnet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataCommandsTest {
    private static final String MODEL = """
            var "Odd name" : {"=a", "b, c"}
            var Sign : {yes, no, else_}
            p("Odd name") = table<0.2, 0.8>
            p(Sign | "Odd name") = table<0.9, 0.1, 0; 0.25, 0.75, 0>
            """;

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void predictKeepsEveryRowAndMarksTheBadOnes() throws IOException {
        Path cases = write("cases.csv", "id;sign;Odd name\n1;yes;junk\n2;;\n3;maybe;\n4;else_;\n5\n");
        Invocation done = Invocation.of("predict", write("m.dnet", MODEL), cases, "--target", "Odd name");
        List<String> lines = done.out().lines().toList();
        assertThat(done.status()).isEqualTo(1);
        assertThat(lines).hasSize(6);
        assertThat(lines.get(0)).isEqualTo("id,sign,Odd name,p(Odd name = =a),\"p(Odd name = b, c)\",error");
        assertThat(Double.parseDouble(lines.get(1).split(",")[3])).isCloseTo(0.18 / 0.38, within(1e-12));
        assertThat(lines.get(2)).isEqualTo("2,,,0.2,0.8,");
        assertThat(lines.get(3)).contains("is not a state of Sign");
        assertThat(lines.get(4)).contains("Sign = else_ cannot happen");
        assertThat(lines.get(5)).contains("has 1 cell");
    }

    @Test
    void sampledCasesGiveAStarterModelThatRunsAndRecoversTheTables() throws IOException {
        Path cases = folder.resolve("cases.csv");
        assertThat(Invocation.of("sample", write("m.dnet", MODEL), "--rows", 20_000, "--out", cases)
                        .status())
                .isZero();
        Files.createDirectory(folder.resolve("models"));
        for (List<Object> options : List.of(List.<Object>of("--force"), List.<Object>of("--force", "--learn", "bic"))) {
            Path starter = folder.resolve("models/starter.dnet");
            Invocation made = Invocation.of(Stream.concat(Stream.of("new", cases, "--out", starter), options.stream())
                    .toArray());
            assertThat(made.status()).as(made.err()).isZero();
            assertThat(starter).content().contains("data \"../cases.csv\"");
            Files.writeString(
                    starter,
                    "query q = p(Sign = yes | \"Odd name\" = \"=a\") expect q = 0.9 within 0.02",
                    StandardOpenOption.APPEND);
            Invocation ran = Invocation.of("run", starter);
            assertThat(ran.status()).as(ran.err()).isZero();
        }
    }

    @Test
    void convertReplacesNothingAndLeavesNothingAfterARefusal() throws IOException {
        Path model = write("m.dnet", MODEL);
        Path xml = folder.resolve("m.xmlbif");
        Path back = folder.resolve("back.dnet");
        assertThat(Invocation.of("convert", model, folder.resolve("m.bif")).err())
                .contains("unspellable-name");
        assertThat(Invocation.of("convert", model, xml).status()).isZero();
        assertThat(Invocation.of("convert", xml, model).err()).contains("file-exists");
        assertThat(Invocation.of("convert", xml, back).status()).isZero();
        assertThat(back).content().containsIgnoringWhitespaces("\"b, c\" | 0.25, 0.75, 0;");
        assertThat(model).hasContent(MODEL);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("m.dnet", "m.xmlbif", "back.dnet");
    }
}
