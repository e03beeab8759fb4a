package dev.dnet.dsl.java;

import dev.dnet.Dnet;
import dev.dnet.dsl.program.Asked;
import dev.dnet.dsl.program.Program;
import dev.dnet.model.Model;
import dev.dnet.query.Query;
import dev.dnet.run.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Writes a program that has no errors as one Java class, which needs only the runtime. */
public final class JavaGenerator {
    private static final String MAIN = """
            public static void main(String[] arguments) {
                Model model = model();
                for (Named named : queries()) {
                    System.out.println(named.title() + ": " + Dnet.answer(model, named.query(), Options.defaults()).fields());
                }
            }""";

    private JavaGenerator() {}

    /**
     * The class's source.
     *
     * @param fileStem the name of its file, without {@code .java}. The class is public if it can bear that name; if not,
     *     or with none, it is named for the model and compiles in a file of any name.
     */
    public static String generate(Program program, @Nullable String fileStem) {
        Model model = Objects.requireNonNull(program.model());
        JavaText java = new JavaText();
        List.of(Dnet.class, Options.class, Query.class, List.class).forEach(java::type);
        ModelCalls modelCalls = new ModelCalls(java, model);
        QueryCalls queryCalls = new QueryCalls(java, modelCalls);

        List<String> members = new ArrayList<>();
        members.add(String.join("\n", modelCalls.fields()));
        members.add(
                "/** A query, and what the model's text calls it. */\npublic record Named(String title, Query query) {}");
        members.add(returning("public static Model model()", modelCalls.model()));
        List<String> queries = program.queries().stream()
                .map(asked -> named(java, queryCalls, asked))
                .toList();
        members.add(returning("public static List<Named> queries()", java.list(() -> "Named", queries)));
        members.add(MAIN);
        members.addAll(java.members());

        boolean fits = fileStem != null && isFree(java, fileStem);
        String name = fits ? Objects.requireNonNull(fileStem) : JavaText.capitalised(model.name());
        if (!fits && !isFree(java, name)) {
            name = "Network" + name;
        }
        return java.imports()
                + "\n/** Written by {@code dnet compile}. It needs dnet's runtime on the class path. */\n"
                + (fits ? "public " : "") + "final class " + name + " {\n"
                + members.stream().map(member -> JavaText.indent(member, 4)).collect(Collectors.joining("\n\n"))
                + "\n}\n";
    }

    private static boolean isFree(JavaText java, String name) {
        return name.matches("[A-Za-z_][A-Za-z0-9_]*")
                && SourceVersion.isName(name)
                && !List.of("Named", "var", "record", "yield", "sealed", "permits")
                        .contains(name)
                && !java.isTypeName(name);
    }

    private static String named(JavaText java, QueryCalls calls, Asked asked) {
        String title = asked.name().isEmpty() ? asked.text() : asked.name();
        String query = java.method(
                "Query",
                "query" + JavaText.capitalised(asked.name()),
                calls.query(Objects.requireNonNull(asked.query())));
        return "new Named(" + JavaText.string(title.substring(0, Math.min(title.length(), 200))) + ", " + query + ")";
    }

    private static String returning(String head, String expression) {
        return head + " {\n" + JavaText.indent("return " + expression + ";", 4) + "\n}";
    }
}
