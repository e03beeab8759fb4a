package dev.dnet.dependency;

import dev.dnet.Dnet;
import dev.dnet.answer.Answer;
import dev.dnet.answer.Quantity;
import dev.dnet.answer.Result;
import dev.dnet.model.Conditional;
import dev.dnet.model.Definition;
import dev.dnet.model.Grid;
import dev.dnet.model.Learned;
import dev.dnet.model.Logit;
import dev.dnet.model.Model;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import dev.dnet.query.Event;
import dev.dnet.query.Method;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import dev.dnet.run.Options;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random dependency networks, and short ways to ask about them. */
public final class Models {
    private Models() {}

    public static List<Variable> variables(int... sizes) {
        return IntStream.range(0, sizes.length)
                .mapToObj(j -> Variable.of(
                        "X" + j,
                        IntStream.range(0, sizes[j]).mapToObj(k -> "s" + k).toList()))
                .toList();
    }

    public static Model network(List<? extends Definition> definitions) {
        return builder(definitions).build();
    }

    public static Model.Builder builder(List<? extends Definition> definitions) {
        return Model.dependencyNetwork("Test")
                .variables(definitions.stream().map(Definition::child).toList())
                .define(definitions);
    }

    /** Two variables, from the weights of X0 given X1 and of X1 given X0. */
    public static Model pair(int first, int second, double[] firstGivenSecond, double[] secondGivenFirst) {
        List<Variable> both = variables(first, second);
        return network(List.of(
                Table.ofWeights(both.get(0), both.subList(1, 2), firstGivenSecond),
                Table.ofWeights(both.get(1), both.subList(0, 1), secondGivenFirst)));
    }

    /** Two to four variables of two or three states, with shuffled parents, some missing; tables and logits. */
    public static Model random(long seed) {
        Random random = new Random(seed);
        return random(random, 0.8, random.ints(2 + random.nextInt(3), 2, 4).toArray());
    }

    public static Model random(Random random, double density, int... sizes) {
        List<Variable> variables = variables(sizes);
        return network(variables.stream()
                .map(child -> {
                    List<Variable> parents = new ArrayList<>(variables.stream()
                            .filter(other -> !other.equals(child) && random.nextDouble() < density)
                            .toList());
                    Collections.shuffle(parents, random);
                    return random.nextInt(3) == 0 ? logit(random, child, parents) : table(random, child, parents);
                })
                .toList());
    }

    public static Conditional table(Random random, Variable child, List<Variable> parents) {
        return Table.ofWeights(
                child,
                parents,
                random.ints(new Learned(child, parents).tableSize(), 1, 30)
                        .asDoubleStream()
                        .toArray());
    }

    private static Conditional logit(Random random, Variable child, List<Variable> parents) {
        List<Logit.Term> terms = new ArrayList<>();
        for (int t = 0; t < 6; t++) {
            terms.add(new Logit.Term(
                    random.nextInt(child.size()),
                    random.nextGaussian(),
                    parents.stream()
                            .filter(parent -> random.nextBoolean())
                            .map(parent -> new Logit.Indicator(parent, random.nextInt(parent.size())))
                            .toList()));
        }
        return new Logit(child, parents, terms);
    }

    /** The full conditionals of a joint; where a context has no mass, its row is even. */
    public static Model conditionalsOf(List<Variable> variables, double[] joint) {
        return network(variables.stream()
                .map(child -> {
                    List<Variable> others = variables.stream()
                            .filter(other -> !other.equals(child))
                            .toList();
                    List<Variable> family =
                            Stream.concat(others.stream(), Stream.of(child)).toList();
                    double[] cells = new double[joint.length];
                    for (int x = 0; x < joint.length; x++) {
                        int[] states = Grid.states(variables, x);
                        cells[
                                        Grid.index(
                                                family,
                                                family.stream()
                                                        .mapToInt(member -> states[variables.indexOf(member)])
                                                        .toArray())] =
                                joint[x];
                    }
                    for (int start = 0; start < cells.length; start += child.size()) {
                        if (Arrays.stream(cells, start, start + child.size()).sum() == 0) {
                            Arrays.fill(cells, start, start + child.size(), 1);
                        }
                    }
                    return Table.ofWeights(child, others, cells);
                })
                .toList());
    }

    public static Answer ask(Model model, Question question, Method method) {
        return Dnet.answer(model, new Query(question, method), Options.defaults());
    }

    public static double[] joint(Model model, Method method) {
        return values(ask(model, new Question.Joint(), method));
    }

    public static double[] values(Answer answer) {
        return answer.as(Result.Distribution.class).cells().stream()
                .mapToDouble(Quantity::value)
                .toArray();
    }

    public static Result.Compatibility compatibility(Model model) {
        return Dnet.answer(model, new Question.Compatibility()).as(Result.Compatibility.class);
    }

    public static String error(Answer answer) {
        return answer.as(Result.Failure.class).finding().code();
    }

    public static Event at(Model model, int variable, int state) {
        return Event.at(model.variables().get(variable), state);
    }
}
