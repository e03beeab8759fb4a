package dev.dnet.lsp.feature;

import com.google.gson.JsonObject;
import dev.dnet.dsl.run.Run;
import dev.dnet.lsp.document.Answers;
import dev.dnet.lsp.document.Revision;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import dev.dnet.query.Event;
import dev.dnet.query.Evidence;
import dev.dnet.report.html.HtmlReport;
import dev.dnet.report.html.NetworkView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The content of an editor's results panel. */
public final class Panel {
    public static final String RENDER = "dnet.renderResults";

    private Panel() {}

    /**
     * The report on a revision: its {@code version}, whether its model is {@code sound}, its {@code html} and {@code css}.
     * It is null until the model has been checked.
     *
     * @param evidence variable to state, for the bars. Any that the model no longer has are ignored.
     */
    public static @Nullable Map<String, Object> render(Revision revision, JsonObject evidence) {
        Answers answers = revision.awaitAnswers().orElse(null);
        Run run = revision.run().orElse(null);
        if (run == null) {
            return null;
        }
        Model model = run.program().model();
        try {
            NetworkView view = model == null || answers == null ? null : view(revision, model, answers, evidence);
            return Map.of(
                    "version", revision.version(),
                    "sound", view != null,
                    "html", HtmlReport.content(run, view),
                    "css", HtmlReport.styleSheet());
        } catch (CancellationException e) {
            return null;
        }
    }

    private static NetworkView view(Revision revision, Model model, Answers answers, JsonObject asked) {
        Map<String, String> states = new LinkedHashMap<>();
        List<Evidence> evidence = new ArrayList<>();
        for (Variable variable : model.variables()) {
            String state =
                    asked.has(variable.name()) ? asked.get(variable.name()).getAsString() : null;
            if (state != null && variable.find(state) >= 0) {
                states.put(variable.name(), state);
                evidence.add(Event.is(variable, state));
            }
        }
        return NetworkView.of(
                model, answers.marginals(evidence).orElse(null), states, Answers.options(revision::isSuperseded));
    }
}
