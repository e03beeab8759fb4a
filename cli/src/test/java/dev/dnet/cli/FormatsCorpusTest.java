package dev.dnet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.Dnet;
import dev.dnet.answer.Result;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.io.InputFile;
import dev.dnet.io.network.ImportedNetwork;
import dev.dnet.model.CaseTable;
import dev.dnet.model.Model;
import dev.dnet.query.Event;
import dev.dnet.query.Evidence;
import dev.dnet.query.Probability;
import dev.dnet.query.Question;
import dev.dnet.run.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Other tools' files and public data, from the folder that the system property {@code dnet.shared} names. */
@EnabledIfSystemProperty(named = "dnet.shared", matches = ".+")
class FormatsCorpusTest {
    private static final Path SHARED = Path.of(System.getProperty("dnet.shared", ""));

    /** What dnet says for each file whose expected result is an error. */
    private static final Map<String, String> ERRORS = Map.of(
            "rows_shuffled.bif", "0 is not a state of Crop",
            "bad_sum.bif", "Shade = dim, Soil = clay of p(Crop | Shade, Soil) sums to 0.91",
            "ellipsis.net", "'...' is not a number in the table of Crop",
            "cpt_deterministic.xdsl", "Plan = dig and Crop = good cannot hold together");

    private static double value(Invocation done) {
        return done.result(0).get("value").getAsDouble();
    }

    private static String event(String pair) {
        return Stream.of(pair.split("=", 2)).map(Spelling::quoted).collect(Collectors.joining(" = "));
    }

    private static Model model(Path file) {
        return ImportedNetwork.read(InputFile.of(file)).toBuilder().build();
    }

    @Test
    void everyExpectedAnswerHolds() throws IOException {
        Path cases = SHARED.resolve("formats/cases");
        List<String> lines = Files.readAllLines(cases.resolve("expected.tsv"));
        assertThat(lines.subList(1, lines.size())).isNotEmpty().allSatisfy(line -> {
            String[] cells = line.split("\t");
            String evidence =
                    Stream.of(cells[3].split(";")).map(FormatsCorpusTest::event).collect(Collectors.joining(", "));
            String query = "p(" + event(cells[1] + "=" + cells[2]) + " | " + evidence + ")";
            Invocation done = Invocation.of("run", "--json", cases.resolve(cells[0]), "--query", query);
            if (cells[4].startsWith("error")) {
                assertThat(done.status()).isEqualTo(1);
                assertThat(done.out()).contains(ERRORS.get(cells[0]));
            } else {
                assertThat(value(done)).isCloseTo(Double.parseDouble(cells[4]), within(1e-10));
            }
        });
    }

    @Test
    void publishedFilesLoadOrAreRefusedByName() throws IOException {
        assertThat(Invocation.files(SHARED.resolve("formats/published"), "").stream()
                        .map(file -> Invocation.of("check", file))
                        .filter(done -> done.status() != 0)
                        .map(done -> done.out() + done.err()))
                .satisfiesExactlyInAnyOrder(
                        error -> assertThat(error).contains("BusinessDecision is a decision node"),
                        error -> assertThat(error).contains("holds a Markov network"));
    }

    /**
     * The expected values are pyAgrum's. The XMLBIF copy is another network: nine of its tables list their parents in a
     * new order but keep their numbers in the old one.
     */
    @Test
    void eachCopyOfAlarmIsReadAsPyAgrumReadsIt() {
        String query = "p(INTUBATION = NORMAL | BP = LOW, HRBP = HIGH, EXPCO2 = LOW, PRESS = HIGH, CVP = HIGH)";
        double[] values = Stream.of(
                        "networks/alarm.bif", "formats/published/alarm.net", "formats/published/alarm.bifxml")
                .mapToDouble(file -> value(Invocation.of("run", "--json", SHARED.resolve(file), "--query", query)))
                .toArray();
        assertThat(values).containsExactly(new double[] {0.95117887, 0.95117887, 0.65856782}, within(1e-6));
    }

    @Test
    void everyNetworkGivesMarginalsThatAgreeWithSingleQueries() throws IOException {
        assertThat(Invocation.files(SHARED.resolve("networks"), ".bif"))
                .isNotEmpty()
                .allSatisfy(file -> {
                    Model model = model(file);
                    var seen = new CaseTable(Dnet.sample(model, 1, Options.defaults()));
                    int[] order = model.parentsFirst();
                    List<Evidence> evidence = IntStream.range(0, 5)
                            .map(i -> order[order.length - 1 - i * (order.length / 8)])
                            .<Evidence>mapToObj(v -> Event.at(model.variables().get(v), seen.state(0, v)))
                            .toList();
                    var marginals =
                            Dnet.answer(model, new Question.Marginals(evidence)).as(Result.Marginals.class);
                    for (int v = 0; v < order.length; v += 1 + order.length / 10) {
                        var single = new Probability(
                                List.of(Event.at(model.variables().get(v), 0)), evidence);
                        assertThat(marginals.probabilities().get(v)[0])
                                .isCloseTo(Dnet.answer(model, single).quantity().value(), within(1e-10));
                    }
                });
    }

    /** pyAgrum's hill climbing scores -6.05 here. */
    @Test
    void aLearnedNetworkPredictsHeldOutCases(@TempDir Path folder) {
        Path model = folder.resolve("nltcs.dnet");
        assertThat(Invocation.of("new", SHARED.resolve("data/nltcs_train.csv"), "--learn", "bic", "--out", model)
                        .status())
                .isZero();
        String test = Spelling.quoted(
                SHARED.resolve("data/nltcs_test.csv").toAbsolutePath().toString());
        assertThat(value(Invocation.of("run", "--json", model, "--query", "score(" + test + ")")))
                .isGreaterThan(-6.06);
    }
}
