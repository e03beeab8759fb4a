package dev.dnet.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.io.csv.CsvCases;
import dev.dnet.io.csv.CsvOutput;
import dev.dnet.model.Cases;
import dev.dnet.model.Data;
import dev.dnet.model.Variable;
import dev.dnet.run.Budget;
import dev.dnet.run.Options;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvCasesTest {
    private static final List<Variable> VARIABLES =
            List.of(Variable.of("Smoker", "no", "yes"), Variable.of("Grade", "1", "2"), Variable.cut("Dose", 1.5));
    private static final List<String> CLEAN = List.of("[1, 0, 0]", "[0, 1, 1]", "[-1, 1, 0]");

    @TempDir
    Path folder;

    private Path write(String text, Charset charset) throws IOException {
        return Files.write(folder.resolve("cases.csv"), text.getBytes(charset));
    }

    private static List<String> rows(Cases cases) {
        List<String> rows = new ArrayList<>();
        cases.read((states, weight) -> rows.add(Arrays.toString(states) + (weight == 1 ? "" : " x " + weight)));
        return rows;
    }

    private List<String> read(String text) throws IOException {
        return rows(CsvCases.open(write(text, StandardCharsets.UTF_8), VARIABLES));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Smoker,Grade,Dose\nyes,1,0.5\nno,2,1.5\n,2,1",
                "\uFEFF\"Smoker\",\"Grade\",\"Dose\"\r\n\"yes\",1,0.5\r\n\"no\",2,1.5\r\nNA,2,1\r\n",
                "Smoker;Grade;Dose\nyes;1;0,5\nno;2,0;1,5\n?;2;1\n",
                "sep=;\nSmoker;Grade;Dose;\nyes;1;0,5;\nno;2;1,5;\n;2;1;\n",
                "dose\tSMOKER\tGrade\n0.5\tYes\t1.0\n1.5\tNO\t2.0\n1\t\t2.0\n",
                "Smoker , Grade , Dose\n \"yes\" , 1 , 0.5\nno\u00A0, 2, 1.5\n , 2, 1\n",
                "Trial 7, first visit\n,,\n\nSmoker,Grade,Dose\nyes,1,0.5\n\n,,\nno,2,1.5\n,2,1\n\n",
                "\"\",Smoker,Grade,Dose,Note\n1,yes,1,0.5,\"a,\nb\"\n2,no,2,1.5,\n3,NA,2,1,5\" tall\n",
                "Smoker\tGrade\tDose\nr1\tyes\t1\t0.5\nr2\tno\t2\t1.5\nr3\tNA\t2\t1\n",
                "\"Smoker\" \"Grade\" \"Dose\"\n\"1\" \"yes\" 1 0.5\n\"2\" \"no\" 2 1.5\n\"3\" NA 2 1\n",
                "Smoker,Grade,Dose\ryes,1,<1.5\rno,2,>=1.5\r,2,1e0\r"
            })
    void filesAsPeopleSaveThemGiveTheCleanCases(String text) throws IOException {
        assertThat(read(text)).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "Smoker,Grade/yes,1/yse,2 # \"yse\" is not a state of Smoker (line 3, column 1",
                "Smoker,Grade/yes,1/no/no,2 # line 3 of cases.csv has 1 cell, but the header has 2",
                "Smoker,Grade/yes,1/no,2,3/no,1 # column 3 holds \"3\"",
                "Smoker,Smoker/yes,no # more than one column is named Smoker",
                "Smoker;Dose/yes;1.250 # could have a decimal mark or a thousands separator",
                "Smoker,Dose/yes,3 mg # is not a number",
                "Smoker,Grade/yes,1/\"no,2/no,1 # line 3 of cases.csv has an unmatched quote",
                "Name,Smoker,Dose/Al,yes,1/Total,,1 # line 3 of cases.csv is a row of totals",
                "Smoker,Note/yes,\"/no,\"/no,x # swallows the rows below it, such as no,",
                "Smoker\tDose/yes\t1.250/no\t980 # could have a decimal mark or a thousands separator",
                "id,Smoker,Grade/1,yes,1,2/2,no,1,2 # has 4 cells, but the header has 3",
                "yes,1/no,2 # has no column that is named like a variable"
            })
    void aFaultIsNamedWithItsPlace(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n')))
                .isInstanceOf(DnetException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aCaseWithNothingObservedKeepsItsPlaceForPassingThrough() throws IOException {
        Path path = write("Smoker,Grade\nyes,1\n,\n\nno,2\n,\n", StandardCharsets.UTF_8);
        List<String> firsts = new ArrayList<>();
        CsvCases.open(path, VARIABLES).csv().forEachRecord(row -> firsts.add(row.cell(0)));
        assertThat(firsts).containsExactly("yes", "", "no");
    }

    @Test
    void guessedRowNamesAreNoted() throws IOException {
        Path path = write("Smoker,Grade\na,yes,1\nb,no,2\n", StandardCharsets.UTF_8);
        assertThat(CsvCases.open(path, VARIABLES).findings())
                .extracting(Finding::code)
                .containsExactly("row-names");
    }

    @Test
    void otherEncodingsMustBeNamed() throws IOException {
        Path path = write("Town\nLyon\nZürich\n", Charset.forName("windows-1252"));
        List<Variable> town = List.of(Variable.of("Town", "Lyon", "Zürich"));
        assertThatThrownBy(() -> CsvCases.open(path, town))
                .hasMessageContainingAll("line 3", "encoding \"windows-1252\"");
        assertThat(rows(CsvCases.open(InputFile.of(path, "windows-1252"), town, null)))
                .containsExactly("[0]", "[1]");
    }

    @Test
    void weightsAreCountsOfCases() throws IOException {
        Path path = write("Smoker,Freq\nyes,12\nno,0.7\n", StandardCharsets.UTF_8);
        List<Double> weights = new ArrayList<>();
        assertThatThrownBy(() ->
                        CsvCases.open(InputFile.of(path), VARIABLES, "freq").read((row, weight) -> weights.add(weight)))
                .hasMessageContaining("\"0.7\" is not a count of cases");
        assertThat(weights).containsExactly(12.0);
        assertThat(CsvCases.open(path, VARIABLES).findings())
                .extracting(Finding::code)
                .containsExactly("unused-counts");
    }

    @Test
    void threadsCountALargeFileAlikeEvenIfACutFallsInsideQuotes() throws IOException {
        String plain = "yes,none at all\nno,x\nno,y\n".repeat(100_000);
        for (String middle : List.of("yes,z\n", "yes,\"" + "a, b, c\n".repeat(20_000) + "\"\n")) {
            Path path = write("Smoker,Note\n" + plain + middle + plain, StandardCharsets.UTF_8);
            Data data = new Data(List.of(CsvCases.open(path, VARIABLES)));
            var budget = new Budget(Options.defaults().withThreads(2));
            assertThat(data.counts(List.of(VARIABLES.subList(0, 1)), budget)
                            .get(0)
                            .cells())
                    .containsExactly(400_000, 200_001);
        }
    }

    @Test
    void writtenFormulasStayTextAndReadBack() throws IOException {
        Variable odd = Variable.of("=X", "=1+1", "-2", "@a");
        var text = new StringWriter();
        try (var csv = new CsvOutput(text)) {
            Stream.concat(Stream.of(odd.name()), odd.states().stream()).forEach(cell -> csv.row(List.of(cell)));
        }
        assertThat(text).hasToString("'=X\n'=1+1\n-2\n'@a\n");
        assertThat(rows(CsvCases.open(write(text.toString(), StandardCharsets.UTF_8), List.of(odd))))
                .containsExactly("[0]", "[1]", "[2]");
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path path = write("old", StandardCharsets.UTF_8);
        assertThatThrownBy(() -> OutputFile.write(path, false, "new")).hasMessageContaining("--force");
        assertThatThrownBy(() -> OutputFile.write(path, true, out -> {
                    out.write("half");
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space left");
        assertThat(path).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("cases.csv");
    }

    @Test
    void mutatedFilesGiveCasesOrAClearError() throws IOException {
        var random = new Random(1);
        for (int i = 0; i < 1500; i++) {
            try {
                assertThat(read(Mutations.of("Title\nSmoker,Grade,Dose\n\"yes\",1,0.5\nno,2,1.5\n,2,1\n", random)))
                        .hasSizeLessThan(20);
            } catch (DnetException refusal) {
                assertThat(refusal.finding().places()).isNotEmpty();
            }
        }
    }
}
