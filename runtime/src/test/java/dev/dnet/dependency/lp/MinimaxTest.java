package dev.dnet.dependency.lp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.dnet.dependency.Models;
import dev.dnet.dependency.learning.Learning;
import dev.dnet.dependency.network.FullConditionals;
import dev.dnet.dependency.network.Vectors;
import dev.dnet.model.Model;
import dev.dnet.query.Method;
import dev.dnet.run.Budget;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MinimaxTest {
    private static void agreesWithTheSimplexMethod(Model model) {
        Budget budget = Budget.defaults();
        FullConditionals given = FullConditionals.of(Learning.of(model, budget).mean(), "lp", budget);
        double[] joint = Models.joint(model, Method.of("lp"));
        assertThat(Vectors.min(joint)).isNotNegative();
        assertThat(1e-9 + given.epsilon(joint))
                .isCloseTo(1e-9 + given.epsilon(Simplex.solve(given).orElseThrow()), withinPercentage(0.01));
    }

    @Property(tries = 25, seed = "1")
    void binaryVariables(@ForAll long seed) {
        agreesWithTheSimplexMethod(Models.random(new Random(seed), 0.8, 2, 2, 2, 2));
    }

    @Property(tries = 25, seed = "2")
    void moreStates(@ForAll long seed) {
        agreesWithTheSimplexMethod(Models.random(new Random(seed), 0.8, 3, 2, 4));
    }

    @Property(tries = 40, seed = "3")
    void zeros(@ForAll long seed) {
        Random random = new Random(seed);
        IntFunction<double[]> weights = width -> IntStream.range(0, 20)
                .mapToDouble(i -> i % width > 0 && random.nextInt(3) == 0 ? 0 : 1 + random.nextInt(9))
                .toArray();
        agreesWithTheSimplexMethod(Models.pair(4, 5, weights.apply(4), weights.apply(5)));
    }
}
