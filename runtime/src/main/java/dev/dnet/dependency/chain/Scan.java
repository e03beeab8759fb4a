package dev.dnet.dependency.chain;

import dev.dnet.dependency.network.Network;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.query.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The order in which a sweep draws the variables.
 *
 * @param random whether each step instead picks a variable uniformly
 */
public record Scan(int[] order, boolean random) {
    public static Scan declared(Network network) {
        return new Scan(IntStream.range(0, network.size()).toArray(), false);
    }

    public static Scan of(Network network, Method method) {
        Optional<List<String>> names = method.names("scan");
        if (names.isEmpty()) {
            return new Scan(declared(network).order, method.has("scan"));
        }
        Model model = network.model();
        List<Variable> scanned = names.get().stream().map(model::variable).toList();
        Set<Variable> present = new HashSet<>(scanned);
        List<String> missing = model.variables().stream()
                .filter(variable -> !present.contains(variable))
                .map(Variable::toString)
                .toList();
        if (!missing.isEmpty()) {
            throw new DnetException(
                    Finding.error("bad-option", "the scan leaves out " + Words.and(missing), "List every variable.")
                            .at(new Place.Option("scan")));
        }
        return new Scan(model.indicesOf(scanned), false);
    }

    /** As the option is written. */
    public Object option(Network network) {
        return random
                ? "random"
                : network.variablesOf(order).stream().map(Variable::name).toList();
    }
}
