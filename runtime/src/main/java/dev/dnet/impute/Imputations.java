package dev.dnet.impute;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.model.Cases;
import dev.dnet.model.Model;
import dev.dnet.run.Budget;
import dev.dnet.run.Streams;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/** A model's data, completed several times, in the long format that the R package mice reads with {@code as.mids}. */
public final class Imputations {
    private static final List<String> KEYS = List.of(".imp", ".id");

    private final Model model;
    private final TextRows data;
    private final CaseRows[] completed;
    private final long seed;
    // By variable and state: the cells that the data have. An imputed cell copies one, so a numeric column stays
    // numeric.
    private final List<List<List<String>>> donors = new ArrayList<>();

    /** Runs one independent chain for each imputation. */
    public Imputations(Model model, int count, int iterations, Budget budget) {
        if (model.data().isEmpty()) {
            throw new DnetException(
                    Finding.error("no-data", "this model has no data to impute", "Add a data statement."));
        }
        this.model = model;
        this.seed = budget.seed();
        this.data = new TextRows(model, budget);
        if (!Collections.disjoint(data.header, KEYS)) {
            throw new DnetException(Finding.error(
                            "ambiguous-column",
                            "the data already have a column .imp or .id",
                            "Rename it, or impute the original data.")
                    .at(Place.Statement.DATA));
        }
        CaseRows rows = CaseRows.of(model, data.states);
        budget.reserve(
                (double) count
                        * (8.0 * data.states.size()
                                + (16 + 4.0 * data.columns.length)
                                        * data.states.stream()
                                                .filter(CaseRows::isIncomplete)
                                                .count()),
                Words.count(count, "imputation"));
        this.completed = new CaseRows[count];
        budget.parallel(
                count, m -> completed[m] = new Imputer(model, rows, Streams.of(seed, m), budget).sweep(iterations));
        for (int j = 0; j < data.columns.length; j++) {
            List<List<String>> byState = Stream.<List<String>>generate(ArrayList::new)
                    .limit(model.variables().get(j).size())
                    .toList();
            for (int row = 0; row < data.states.size(); row++) {
                int state = data.states.get(row)[j];
                if (state != Cases.MISSING
                        && (byState.get(state).isEmpty()
                                || !model.variables().get(j).cuts().isEmpty())) {
                    byState.get(state).add(data.texts.get(row)[data.columns[j]]);
                }
            }
            donors.add(byState);
        }
    }

    /** How many cells each imputation fills. */
    public long missingCells() {
        return data.states.stream()
                .mapToLong(row -> IntStream.range(0, row.length)
                        .filter(j -> row[j] == Cases.MISSING && data.columns[j] >= 0)
                        .count())
                .sum();
    }

    public int cases() {
        return data.states.size();
    }

    /** Gives the header, then the original data as imputation 0, then each completed copy. */
    public void write(Consumer<List<String>> out) {
        out.accept(Stream.concat(KEYS.stream(), data.header.stream()).toList());
        for (int m = 0; m <= completed.length; m++) {
            UniformRandomProvider random = Streams.of(~seed, m);
            for (int row = 0; row < data.texts.size(); row++) {
                out.accept(row(m, row, random));
            }
        }
    }

    private List<String> row(int imputation, int row, UniformRandomProvider random) {
        String[] text = data.texts.get(row);
        String[] cells = new String[KEYS.size() + data.header.size()];
        cells[0] = Integer.toString(imputation);
        cells[1] = Integer.toString(row + 1);
        for (int c = 0; c < data.header.size(); c++) {
            cells[KEYS.size() + c] = c < text.length && text[c] != null ? text[c] : "NA";
        }
        for (int j = 0; j < data.columns.length; j++) {
            if (data.columns[j] >= 0 && data.states.get(row)[j] == Cases.MISSING) {
                cells[KEYS.size() + data.columns[j]] = imputation > 0
                        ? spell(j, completed[imputation - 1].filled()[row][j], random)
                        : model.variables().get(j).find("NA") < 0 ? "NA" : "";
            }
        }
        return Arrays.asList(cells);
    }

    private String spell(int variable, int state, UniformRandomProvider random) {
        List<String> seen = donors.get(variable).get(state);
        return seen.isEmpty()
                ? model.variables().get(variable).states().get(state)
                : seen.get(random.nextInt(seen.size()));
    }
}
