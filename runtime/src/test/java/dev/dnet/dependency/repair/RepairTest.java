package dev.dnet.dependency.repair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dnet.answer.Verdict;
import dev.dnet.dependency.Models;
import dev.dnet.model.Definition;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.query.Method;
import dev.dnet.run.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RepairTest {
    private static Model repaired(Model model, Method method, Variable keep) {
        List<Definition> definitions = new ArrayList<>(model.definitions());
        Repair.of(model, method, keep, Budget.defaults())
                .changes()
                .forEach(change -> definitions.set(model.indexOf(change.table().child()), change.table()));
        return Models.network(definitions);
    }

    @Property(tries = 25, seed = "1")
    void theNewTablesHaveTheMethodsJoint(@ForAll long seed) {
        Model model = Models.random(seed);
        for (Method method : List.of(Method.of("optimal"), Method.of("markov"))) {
            Model after = repaired(model, method, null);
            assertThat(Models.compatibility(after).verdict()).isEqualTo(Verdict.COMPATIBLE);
            assertThat(Models.joint(after, null)).containsExactly(Models.joint(model, method), within(1e-8));
        }
    }

    @Property(tries = 25, seed = "2")
    void aKeptConditionalStays(@ForAll long seed) {
        Model model = Models.random(seed);
        Model after = repaired(model, null, model.variables().get(1));
        assertThat(Models.compatibility(after).verdict()).isEqualTo(Verdict.COMPATIBLE);
        assertThat(after.definitions().get(1)).isSameAs(model.definitions().get(1));
    }

    @Property(tries = 60, seed = "3")
    void zerosAreRepairedToo(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<double[]> weights = () -> IntStream.range(0, 9)
                .mapToDouble(i -> i % 4 > 0 && random.nextBoolean() ? 0 : 1 + random.nextInt(9))
                .toArray();
        assertThat(Models.compatibility(repaired(Models.pair(3, 3, weights.get(), weights.get()), null, null))
                        .verdict())
                .isEqualTo(Verdict.COMPATIBLE);
    }
}
