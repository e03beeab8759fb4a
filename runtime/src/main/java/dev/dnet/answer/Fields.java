package dev.dnet.answer;

import dev.dnet.finding.Finding;
import dev.dnet.finding.Words;
import dev.dnet.model.Grid;
import dev.dnet.model.Variable;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An answer as named fields: the one definition behind JSON and {@code expect}. Values are strings, booleans, numbers,
 * lists and maps. An infinite number is the string "infinity" or "-infinity", and an undefined one is left out.
 */
final class Fields {
    private final Map<String, Object> map = new LinkedHashMap<>();

    private Fields() {}

    static Map<String, Object> of(Answer answer) {
        Fields fields = new Fields().put("method", answer.method());
        if (!answer.options().isEmpty()) {
            fields.put("options", answer.options());
        }
        fields.result(answer.result());
        if (!answer.notes().isEmpty()) {
            fields.put("notes", answer.notes());
        }
        return fields.map;
    }

    private void result(Result result) {
        if (result instanceof Result.Value value) {
            quantity(value.quantity());
            Result.Spread spread = value.spread();
            if (spread != null) {
                Fields methods = new Fields();
                spread.methods().forEach(methods::number);
                put(
                        "spread",
                        new Fields()
                                .number("least", spread.least())
                                .number("greatest", spread.greatest())
                                .put("methods", methods.map)
                                .map);
            }
        } else if (result instanceof Result.Distribution table) {
            put("variables", names(table.variables()));
            discrepancy(table.discrepancy());
            put(
                    "rows",
                    rows(
                            table.cells().size(),
                            i -> new Fields()
                                    .put("states", Grid.labels(table.variables(), i))
                                    .quantity(table.cells().get(i))));
        } else if (result instanceof Result.Marginals marginals) {
            marginals(marginals);
        } else if (result instanceof Result.Explanation mpe) {
            put("states", byName(mpe.variables(), mpe.states())).number("value", mpe.probability());
        } else if (result instanceof Result.Compatibility check) {
            put("verdict", check.verdict().word())
                    .number("gap", check.gap())
                    .put("unique", check.unique())
                    .number("p_value", check.pValue());
            put(
                    "conflicts",
                    rows(
                            check.conflicts(),
                            conflict -> new Fields()
                                    .put("variables", names(conflict.variables()))
                                    .number("gap", conflict.gap())
                                    .put("code", conflict.finding().code())
                                    .put("message", conflict.finding().text())));
        } else if (result instanceof Result.Interactions interactions) {
            put(
                    "rows",
                    rows(
                            interactions.rows(),
                            row -> new Fields()
                                    .put("variables", names(row.variables()))
                                    .put("states", row.states())
                                    .put("values", byName(row.variables(), row.values()))));
        } else if (result instanceof Result.Comparison comparison) {
            put(
                    "rows",
                    rows(
                            comparison.rows(),
                            row -> new Fields()
                                    .put("method", row.method())
                                    .discrepancy(row.discrepancy())
                                    .error(row.error())));
        } else if (result instanceof Result.Sensitivity sensitivity) {
            number("value", sensitivity.value());
            put("rows", rows(sensitivity.rows(), row -> influence(row, sensitivity.byVariance())));
        } else if (result instanceof Result.Coefficients fit) {
            put(
                    "rows",
                    rows(
                            fit.rows(),
                            row -> new Fields()
                                    .put("state", row.state())
                                    .put("term", row.term())
                                    .put("contrast", row.contrast())
                                    .number("estimate", row.estimate())
                                    .number("standard_error", row.standardError())
                                    .number("odds_ratio", row.oddsRatio())));
            put("dropped", names(fit.dropped())).number("cases", fit.cases());
        } else if (result instanceof Result.Score score) {
            score(score);
        } else if (result instanceof Result.Failure failure) {
            error(failure.finding());
        }
    }

    private Fields quantity(Quantity quantity) {
        if (!quantity.isDefined()) {
            return put("error", "this condition has probability zero");
        }
        number("value", quantity.value()).sampling(quantity.sampling());
        Uncertainty posterior = quantity.uncertainty();
        if (posterior != null) {
            number("mean", posterior.mean())
                    .number("sd", posterior.sd())
                    .number("lower", posterior.lower())
                    .number("upper", posterior.upper());
            number("level", posterior.level()).put("exact", posterior.exact());
            if (posterior.law() instanceof Law.Beta beta) {
                put("law", "beta").number("a", beta.a()).number("b", beta.b());
            } else if (posterior.law() instanceof Law.Normal normal) {
                put("law", normal.logarithmic() ? "lognormal" : "normal");
            } else {
                put("law", posterior.law() instanceof Law.BetaMixture ? "beta_mixture" : "sample");
            }
            put("reason", posterior.reason());
        }
        return this;
    }

    private void sampling(Quantity.@Nullable Sampling sampling) {
        if (sampling != null) {
            number("standard_error", sampling.standardError()).number("r_hat", sampling.rHat());
        }
    }

    private void marginals(Result.Marginals marginals) {
        Fields all = new Fields();
        for (int v = 0; v < marginals.variables().size(); v++) {
            Variable variable = marginals.variables().get(v);
            Fields states = new Fields();
            for (int k = 0; k < variable.size(); k++) {
                states.number(
                        variable.states().get(k), marginals.probabilities().get(v)[k]);
            }
            all.put(variable.name(), states.map);
        }
        put("marginals", all.map).sampling(marginals.sampling());
    }

    private void score(Result.Score score) {
        number("value", score.value())
                .put("pseudo", score.pseudo())
                .number("independence", score.independence())
                .number("cases", score.cases())
                .number("brier", score.brier());
        if (!score.calibration().isEmpty()) {
            put(
                    "calibration",
                    rows(
                            score.calibration(),
                            bin -> new Fields()
                                    .number("predicted", bin.predicted())
                                    .number("observed", bin.observed())
                                    .number("cases", bin.cases())));
        }
    }

    private static Fields influence(Result.Influence row, boolean byVariance) {
        Fields fields = new Fields().put("variable", row.variable().name()).put("given", row.given());
        if (!row.state().isEmpty()) {
            fields.put("state", row.state());
        }
        return fields.number(byVariance ? "share" : "derivative", row.amount()).number("cases", row.cases());
    }

    private Fields discrepancy(@Nullable Discrepancy discrepancy) {
        if (discrepancy != null) {
            divergences("", discrepancy.conditionals());
            divergences("observed_", discrepancy.observed());
            number("epsilon", discrepancy.epsilon());
        }
        return this;
    }

    private void divergences(String prefix, @Nullable Divergences divergences) {
        if (divergences != null) {
            number(prefix + "g2", divergences.g2())
                    .number(prefix + "n2", divergences.n2())
                    .number(prefix + "f2", divergences.f2());
        }
    }

    private Fields error(@Nullable Finding finding) {
        return finding == null ? this : put("error", finding.text()).put("code", finding.code());
    }

    private Fields number(String name, OptionalDouble value) {
        return number(name, value.orElse(Double.NaN));
    }

    private Fields number(String name, double value) {
        if (Double.isInfinite(value)) {
            return put(name, Words.number(value));
        }
        return Double.isNaN(value) ? this : put(name, value);
    }

    private Fields put(String name, Object value) {
        map.put(name, value);
        return this;
    }

    private static List<String> names(List<Variable> variables) {
        return variables.stream().map(Variable::name).toList();
    }

    private static Map<String, Object> byName(List<Variable> variables, List<?> values) {
        Map<String, Object> byName = new LinkedHashMap<>();
        for (int i = 0; i < variables.size(); i++) {
            byName.put(variables.get(i).name(), values.get(i));
        }
        return byName;
    }

    private static <T> List<Map<String, Object>> rows(List<T> items, Function<T, Fields> row) {
        return rows(items.size(), i -> row.apply(items.get(i)));
    }

    // Made as they are read, so that printing a million rows does not hold them all.
    private static List<Map<String, Object>> rows(int count, IntFunction<Fields> row) {
        return new AbstractList<>() {
            @Override
            public Map<String, Object> get(int index) {
                return row.apply(index).map;
            }

            @Override
            public int size() {
                return count;
            }
        };
    }
}
