package dev.dnet.fit;

import dev.dnet.finding.Finding;
import dev.dnet.finding.Place;
import dev.dnet.finding.Words;
import dev.dnet.model.Regression;
import dev.dnet.model.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What a user should know about a fit before trusting it. */
final class FitNotes {
    private final Candidate fitted;
    private final Design design;
    private final Regression regression;

    FitNotes(Candidate fitted) {
        this.fitted = fitted;
        this.design = fitted.likelihood().design();
        this.regression = design.regression;
    }

    List<Finding> all(double allCases) {
        List<Finding> notes = new ArrayList<>();
        fitted.separator()
                .ifPresent(parent -> notes.add(Finding.info(
                        "separation",
                        cause(parent) + ", so " + regression.label() + " has no maximum-likelihood fit",
                        "It was fitted with a weak penalty, a normal prior with standard deviation " + Newton.EFFECT_SD
                                + " on each effect.")));
        List<String> unseen = new ArrayList<>();
        List<String> aliased = new ArrayList<>();
        fitted.parents().stream().forEach(i -> {
            Variable parent = regression.parents().get(i);
            for (int k = 0; k < parent.size(); k++) {
                if (!design.occurs(i, k)) {
                    unseen.add(parent.is(k));
                } else if (design.columns[i][k] != Design.NONE
                        && fitted.aliased().get(design.columns[i][k])) {
                    aliased.add(parent.is(k));
                }
            }
        });
        if (!unseen.isEmpty()) {
            notes.add(Finding.info(
                    "unseen-state",
                    "no case in the fit of " + regression.label() + " has " + String.join(" or ", unseen),
                    "Such a state is given no effect, and intervals that depend on it are as wide as the weak prior."));
        }
        if (!aliased.isEmpty()) {
            notes.add(Finding.info(
                    "aliased-column",
                    "in " + regression.label() + ", earlier parents determine " + Words.and(aliased),
                    "That term is left out, and the earlier ones carry its effect."));
        }
        if (design.cases() < allCases * (1 - 1e-12)) {
            notes.add(Finding.info(
                    "incomplete-rows",
                    regression.label() + " is fitted to the " + Words.count(design.cases()) + " of "
                            + Words.count(allCases, "case") + " that have all its variables",
                    "That biases it if whether a row is complete depends on " + regression.child()
                            + ". To use every case, see dnet impute."));
        }
        return notes.stream()
                .map(note -> note.at(new Place.Head(regression.child().name())))
                .toList();
    }

    private String cause(int parent) {
        Variable child = regression.child();
        if (parent >= 0) {
            return regression.parents().get(parent) + " separates the states of " + child;
        }
        return IntStream.range(0, child.size())
                .filter(k -> design.outcomeCounts[k] == 0)
                .mapToObj(k -> "no case has " + child.is(k))
                .findFirst()
                .orElse("there are " + Words.count(fitted.free().length, "coefficient") + " for "
                        + Words.count(design.cases(), "case"));
    }
}
