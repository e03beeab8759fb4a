package dev.dnet.report.layout;

import dev.dnet.answer.Law;
import dev.dnet.answer.Quantity;
import dev.dnet.answer.Result;
import dev.dnet.answer.Uncertainty;
import dev.dnet.dsl.run.Outcome;
import dev.dnet.finding.Words;
import dev.dnet.report.layout.Section.Block;
import dev.dnet.report.layout.Section.Column;
import dev.dnet.report.layout.Section.Lead;
import dev.dnet.report.layout.Section.Note;
import dev.dnet.report.layout.Section.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Words an answer that is one number. */
final class NumberBlocks {
    private NumberBlocks() {}

    static List<Block> of(Result.Value value) {
        Quantity quantity = value.quantity();
        List<Block> blocks = new ArrayList<>(List.of(new Lead(Figures.brief(quantity))));
        Uncertainty posterior = quantity.uncertainty();
        if (posterior != null) {
            blocks.add(new Note("Posterior mean " + Figures.of(posterior.mean()) + ", sd " + Figures.of(posterior.sd())
                    + "; " + law(posterior) + "."));
            if (!posterior.reason().isEmpty()) {
                blocks.add(new Note(posterior.reason()));
            }
        }
        Quantity.Sampling sampling = quantity.sampling();
        if (sampling != null && (posterior != null || sampling.rHat().isPresent())) {
            blocks.add(sampled(sampling));
        }
        Result.Spread spread = value.spread();
        if (spread != null) {
            blocks.add(new Note("Across methods it runs from " + Figures.of(spread.least()) + " to "
                    + Figures.of(spread.greatest()) + ": "
                    + spread.methods().entrySet().stream()
                            .map(method -> method.getKey() + " " + Figures.of(method.getValue()))
                            .collect(Collectors.joining(", ", "", "."))));
        }
        return blocks;
    }

    static Note sampled(Quantity.Sampling sampling) {
        String rHat = sampling.rHat().isPresent()
                ? " and R-hat " + Figures.of(sampling.rHat().getAsDouble())
                : "";
        return new Note("Sampled, with standard error " + Words.number(sampling.standardError(), 2) + rHat + ".");
    }

    static List<Block> sideBySide(List<Outcome> outcomes) {
        List<Column> columns = new ArrayList<>();
        columns.add(
                Column.labels("method", outcomes.stream().map(Sections::label).toList()));
        columns.addAll(columns(
                "value",
                outcomes.stream().map(outcome -> outcome.answer().quantity()).toList()));
        return List.of(new Table(columns));
    }

    /** A column of values, then one for each measure of error that any of them has. */
    static List<Column> columns(String heading, List<Quantity> quantities) {
        List<Column> columns = new ArrayList<>();
        columns.add(column(heading, quantities, Quantity::value));
        if (quantities.stream().anyMatch(quantity -> quantity.sampling() != null)) {
            columns.add(column("std. error", quantities, quantity -> {
                Quantity.Sampling sampling = quantity.sampling();
                return sampling == null ? Double.NaN : sampling.standardError();
            }));
        }
        List<Double> levels = quantities.stream()
                .map(Quantity::uncertainty)
                .filter(Objects::nonNull)
                .map(Uncertainty::level)
                .distinct()
                .toList();
        if (!levels.isEmpty()) {
            String level = levels.size() == 1 ? Figures.percent(levels.get(0)) + " " : "";
            columns.add(posterior("mean", quantities, Uncertainty::mean));
            columns.add(posterior("sd", quantities, Uncertainty::sd));
            columns.add(posterior(level + "lower", quantities, Uncertainty::lower));
            columns.add(posterior(level + "upper", quantities, Uncertainty::upper));
        }
        if (levels.size() > 1) {
            columns.add(posterior("level", quantities, Uncertainty::level));
        }
        return columns;
    }

    private static Column posterior(String heading, List<Quantity> quantities, ToDoubleFunction<Uncertainty> field) {
        return column(heading, quantities, quantity -> {
            Uncertainty posterior = quantity.uncertainty();
            return posterior == null ? Double.NaN : field.applyAsDouble(posterior);
        });
    }

    private static Column column(String heading, List<Quantity> quantities, ToDoubleFunction<Quantity> field) {
        return Column.numbers(heading, quantities.stream().mapToDouble(field).toArray());
    }

    private static String law(Uncertainty posterior) {
        String how = posterior.exact() ? "exactly " : "approximately ";
        if (posterior.law() instanceof Law.Beta beta) {
            return how + "Beta(" + Words.number(beta.a(), 6) + ", " + Words.number(beta.b(), 6) + ")";
        }
        if (posterior.law() instanceof Law.Normal normal) {
            return how + (normal.logarithmic() ? "log-normal" : "normal");
        }
        return posterior.law() instanceof Law.BetaMixture mixture
                ? how + "a mixture of " + Words.count(mixture.weights().length, "Beta")
                : "from " + Words.count(((Law.Sample) posterior.law()).draws(), "draw");
    }
}
