package dev.dnet.lsp.feature;

import dev.dnet.dsl.format.TableEdits;
import dev.dnet.dsl.format.TableLayout;
import dev.dnet.dsl.program.Program;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.dsl.syntax.Tokens;
import dev.dnet.model.Grid;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.InsertTextMode;

/** Completes a conditional, or a table of counts. */
final class ConditionalCompletion {
    private static final int MOST_ROWS = 1024;

    /** Holds a cell's place while the columns are lined up. It is as wide as the blank, and no name can contain it. */
    private static final String CELL = "\u0001".repeat(TableEdits.BLANK.length());

    private final Program program;
    private final Cursor cursor;
    private final Tokens tokens;
    private final Offers offers;
    private final Map<String, Variable> variables;
    private final boolean counts;
    private final int head;

    /** The variables named in the head, in order. */
    private final List<Variable> named = new ArrayList<>();

    ConditionalCompletion(Program program, Cursor cursor, Offers offers) {
        this.program = program;
        this.cursor = cursor;
        this.tokens = cursor.tokens;
        this.offers = offers;
        this.variables = program.symbols().variables();
        this.counts = cursor.keyword().equals("data");
        this.head = cursor.statement + (counts ? 2 : 1);
        for (int i = head + 1; i <= cursor.before && !tokens.is(i, ")"); i++) {
            Variable variable = variables.get(cursor.name(i));
            if (tokens.is(i, "*")) {
                named.addAll(unnamed());
            } else if (variable != null && !named.contains(variable)) {
                named.add(variable);
            }
        }
    }

    void offer() {
        if (cursor.bracket == head) {
            if (!cursor.followsValue()) {
                offers.variables(unnamed());
            }
            return;
        }
        if (named.isEmpty()) {
            return;
        }
        Variable child = named.get(counts ? named.size() - 1 : 0);
        List<Variable> parents =
                named.stream().filter(variable -> !variable.equals(child)).toList();
        if (cursor.bracket < 0) {
            form(child, parents);
        } else if (!cursor.followsValue()) {
            int open = cursor.last("<");
            if (tokens.opensTable(open)) {
                inTable(open, child, parents);
            } else if (cursor.follows("=")) {
                offers.statesOf(cursor.before - 1);
            } else if (cursor.follows("<") || cursor.follows(";")) {
                offers.states(child);
            } else {
                offers.variables(parents);
                offers.constants();
            }
        }
    }

    private List<Variable> unnamed() {
        return variables.values().stream()
                .filter(variable -> !named.contains(variable))
                .toList();
    }

    private void form(Variable child, List<Variable> parents) {
        if (cursor.follows("=")) {
            for (String kind : counts ? List.of("table") : List.of("table", "weights", "dirichlet")) {
                offers.snippet(
                                kind,
                                CompletionItemKind.Snippet,
                                kind + blankTable(child, parents),
                                Glossary.meaning(kind))
                        .setInsertTextMode(InsertTextMode.AdjustIndentation);
            }
            if (!counts) {
                String first = Offers.literal(Spelling.state(child.states().get(0)));
                offers.words("fit ${1:logistic}", "logit<" + first + ": $1>");
                if (child.size() == 2) {
                    offers.words("noisy_or<" + first + ": $1, leak: ${2:0}>");
                }
                if (program.kind() == Model.Kind.BAYESIAN && cursor.last("|") < 0) {
                    offers.words("observed");
                }
            }
        } else if (cursor.follows("fit")) {
            offers.words("logistic", "ordinal");
        } else if (cursor.follows("select")) {
            offers.words("aic", "bic");
        } else if (cursor.follows("keep") || cursor.follows(",")) {
            offers.variables(parents);
        }
    }

    /** A labelled table with every row, and a stop at each cell. */
    private static String blankTable(Variable child, List<Variable> parents) {
        List<TableLayout.Line> lines = new ArrayList<>(List.of(TableEdits.headerLine(child, parents)));
        List<String> cells = Collections.nCopies(child.size(), CELL);
        if (Grid.count(parents) > MOST_ROWS) {
            lines.add(new TableLayout.Line(List.of("else"), cells));
        } else {
            for (int row = 0; row < Grid.count(parents); row++) {
                lines.add(new TableLayout.Line(TableEdits.labels(parents, row), cells));
            }
        }
        int[] stops = {0};
        return Pattern.compile(CELL)
                .matcher(Offers.literal(TableLayout.block(lines)))
                .replaceAll(cell -> Matcher.quoteReplacement("${" + ++stops[0] + ":" + TableEdits.BLANK + "}"));
    }

    private void inTable(int open, Variable child, List<Variable> parents) {
        int rowStart = Math.max(open, cursor.last(";"));
        boolean afterBar = cursor.last("|") > rowStart;
        boolean labelled = variables.containsKey(cursor.name(open + 1)) && !parents.isEmpty();
        if (rowStart == open && afterBar) {
            offers.states(child);
        } else if (rowStart == open && (labelled || cursor.before == open)) {
            offers.variables(parents);
        } else if (labelled && !afterBar) {
            int column = cursor.commasSince(rowStart);
            if (column < parents.size()) {
                offers.statesOf(open + 1 + 2 * column);
                offers.words(column == 0 ? new String[] {"_", "else"} : new String[] {"_"});
            }
        } else {
            offers.constants();
        }
    }
}
