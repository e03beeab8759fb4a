package dev.dnet.model;

import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import java.util.List;

/** Cases given as a count for each combination of states, the last column fastest. */
public record CrossTab(List<Variable> columns, double... counts) implements Cases {
    public CrossTab {
        columns = List.copyOf(columns);
        counts = counts.clone();
        if (Grid.count(columns) != counts.length) {
            throw new DnetException(Finding.error(
                            "wrong-shape",
                            "there are " + Words.count(counts.length, "count") + " for "
                                    + Words.count(Grid.count(columns), "combination"),
                            "Give one count for each.")
                    .at(Place.Statement.DATA));
        }
        for (int i = 0; i < counts.length; i++) {
            if (!Double.isFinite(counts[i]) || counts[i] < 0) {
                throw new DnetException(Finding.error(
                                "bad-cell",
                                "the count of " + Grid.describe(columns, i) + " is " + Words.number(counts[i]),
                                "Every count must be a finite number, zero or more.")
                        .at(Place.Statement.DATA));
            }
        }
    }

    @Override
    public void read(Sink sink) {
        int[] sizes = Grid.sizes(columns);
        int[] states = new int[sizes.length];
        for (double count : counts) {
            if (count > 0) {
                sink.accept(states, count);
            }
            Grid.advance(states, sizes);
        }
    }
}
