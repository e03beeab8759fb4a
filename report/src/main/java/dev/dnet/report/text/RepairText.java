package dev.dnet.report.text;

import dev.dnet.dependency.repair.Repair;
import dev.dnet.finding.Words;
import dev.dnet.model.Grid;
import dev.dnet.model.Table;
import dev.dnet.model.Variable;
import dev.dnet.report.layout.Section;
import dev.dnet.report.layout.Section.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Says what a repair changed: any parents that it added, and each cell before and after. */
public final class RepairText {
    private static final double UNCHANGED = 1e-12;

    private RepairText() {}

    public static String of(Repair repair, Style style) {
        if (repair.changes().isEmpty()) {
            return "The conditionals are already compatible, so nothing was changed.\n";
        }
        StringBuilder text = new StringBuilder("Repaired from the joint by " + repair.method() + ".\n");
        for (Repair.Change change : repair.changes()) {
            List<Section.Block> blocks = new ArrayList<>();
            if (!change.addedParents().isEmpty()) {
                blocks.add(new Section.Lead(addedParents(change) + "."));
            }
            blocks.add(cells(change));
            Section section = new Section(change.table().label(), blocks, List.of());
            text.append('\n').append(style.strong(section.title())).append('\n').append(TextReport.body(section, "  "));
        }
        return text.toString();
    }

    public static String addedParents(Repair.Change change) {
        return change.table().child() + " now also depends on "
                + Words.and(
                        change.addedParents().stream().map(Variable::toString).toList());
    }

    private static Section.Table cells(Repair.Change change) {
        Table table = change.table();
        int[] changed = IntStream.range(0, table.cells().length)
                .filter(i -> Math.abs(table.cells()[i] - change.before()[i]) > UNCHANGED * table.cells()[i])
                .toArray();
        List<Variable> family = table.family();
        List<Column> columns = new ArrayList<>();
        IntStream.range(0, family.size())
                .forEach(axis -> columns.add(Column.labels(
                        family.get(axis).name(),
                        Arrays.stream(changed)
                                .mapToObj(i -> Grid.labels(family, i).get(axis))
                                .toList())));
        columns.add(Column.numbers(
                "before",
                Arrays.stream(changed).mapToDouble(i -> change.before()[i]).toArray()));
        columns.add(Column.numbers(
                "after",
                Arrays.stream(changed).mapToDouble(i -> table.cells()[i]).toArray()));
        return new Section.Table(columns);
    }
}
