package dev.dnet.dependency;

import dev.dnet.answer.Answer;
import dev.dnet.dependency.compatibility.Compatibility;
import dev.dnet.dependency.compatibility.Interactions;
import dev.dnet.dependency.joint.Joint;
import dev.dnet.dependency.joint.Reading;
import dev.dnet.dependency.learning.Learning;
import dev.dnet.dependency.network.Network;
import dev.dnet.finding.DnetException;
import dev.dnet.finding.Finding;
import dev.dnet.model.Model;
import dev.dnet.query.Method;
import dev.dnet.query.Query;
import dev.dnet.query.Question;
import dev.dnet.run.Budget;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks a dependency network and answers its queries. */
public final class DependencyNetworks {
    private DependencyNetworks() {}

    public static List<Finding> check(Model model, Budget budget) {
        Learning learning = Learning.of(model, budget);
        return Compatibility.of(learning.mean(), budget).findings(learning::isFromData);
    }

    public static Answer answer(Model model, Query query, Budget budget) {
        Learning learning = Learning.of(model, budget);
        Network network = learning.mean();
        Question question = query.question();
        Method method = query.method();
        if (question instanceof Question.Compatibility) {
            if (method != null && method.name().equals("bootstrap")) {
                return Bootstrap.test(learning, method, budget);
            }
            requireNoMethod(method, "compatibility");
            Compatibility compatibility = Compatibility.of(network, budget);
            return new Answer("exact", Map.of(), compatibility.result(learning::isFromData), compatibility.notes(), List.of());
        }
        if (question instanceof Question.Interactions) {
            requireNoMethod(method, "interactions");
            return Answer.of("exact", Interactions.of(network));
        }
        if (question instanceof Question.Compare compare) {
            requireNoMethod(method, "compare");
            return Discrepancies.compare(network, compare.methods(), budget);
        }
        if (question instanceof Question.Sensitivity sensitivity) {
            Method used = Reconciliation.of(network, method, budget).method();
            return Answer.of(used.name(), new RowInfluence(learning, used, Reading.of(model, sensitivity.expression()), budget).sensitivity());
        }
        return new JointAnswer(learning, method, budget).answer(question);
    }

    /** The joint that a method gives, or with none the best available. */
    public static Joint joint(Model model, @Nullable Method method, Budget budget) {
        Network network = Learning.of(model, budget).mean();
        return Reconciliation.of(network, method, budget).joint(network, budget);
    }

    private static void requireNoMethod(@Nullable Method method, String question) {
        if (method != null) {
            throw new DnetException(Finding.error("wrong-method", method.name() + " is not a method for " + question, "Leave out using " + method.name() + "."));
        }
    }
}
