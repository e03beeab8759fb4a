package dev.dnet.dsl.java;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;

/** The pieces of one generated class: its imports, names and members, kept within what a class file can hold. */
final class JavaText {
    /** Characters of source in one method, which keeps its code well below Java's limit of 64 kB. */
    static final int METHOD_SIZE = 8_000;

    /** Numbers written as literals, each of which takes two of a class's 65,535 constants. */
    private static final int MOST_LITERALS = 10_000;

    private static final int LINE = 100;
    private static final int STRING_SIZE = 60_000;

    private final Set<String> imports = new TreeSet<>();
    private final Set<String> names =
            new HashSet<>(Set.of("model", "queries", "main", "numbers", "joined", "variable", "VARIABLES", "BY_NAME"));
    private final List<String> methods = new ArrayList<>();
    private int literals;
    private boolean parsesNumbers;
    private boolean joinsLists;

    /** The name by which the class refers to a type. */
    String type(Class<?> type) {
        if (type.getEnclosingClass() != null) {
            return type(type.getEnclosingClass()) + "." + type.getSimpleName();
        }
        if (!type.getPackageName().equals("java.lang")) {
            imports.add(type.getName());
        }
        return type.getSimpleName();
    }

    String constant(Enum<?> value) {
        return type(value.getDeclaringClass()) + "." + value.name();
    }

    boolean isTypeName(String name) {
        return Set.of("String", "System", "Double", "Object").contains(name)
                || imports.stream().anyMatch(imported -> imported.endsWith("." + name));
    }

    /** The ASCII letters and digits of a name, as words. */
    static List<String> words(String name) {
        return Arrays.stream(name.split("[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])"))
                .filter(word -> !word.isEmpty())
                .limit(8)
                .map(word -> word.substring(0, Math.min(word.length(), 30)))
                .toList();
    }

    static String capitalised(String name) {
        return words(name).stream()
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
    }

    /** An identifier that is like the wanted one, and not yet taken. */
    String unique(String wanted) {
        String base = SourceVersion.isName(wanted) ? wanted : "V" + wanted;
        String name = base;
        for (int n = 2; !names.add(name); n++) {
            name = base + "_" + n;
        }
        return name;
    }

    /** Adds a private method that returns an expression, and gives the call to it. */
    String method(String type, String wantedName, String expression) {
        String name = unique(wantedName);
        methods.add("private static " + type + " " + name + "() {\n" + indent("return " + expression + ";", 4) + "\n}");
        return name + "()";
    }

    static String indent(String text, int spaces) {
        return " ".repeat(spaces) + text.replace("\n", "\n" + " ".repeat(spaces));
    }

    /** A call, with each argument on its own line if they do not fit on one. */
    static String call(String callee, List<String> arguments) {
        String flat = String.join(", ", arguments);
        return callee.length() + flat.length() <= LINE && flat.indexOf('\n') < 0
                ? callee + "(" + flat + ")"
                : callee + "(\n" + indent(String.join(",\n", arguments), 8) + ")";
    }

    static String call(String callee, String... arguments) {
        return call(callee, List.of(arguments));
    }

    /** A list; a long one is built by several methods. */
    String list(Class<?> element, List<String> items) {
        return list(() -> type(element), items);
    }

    String list(Supplier<String> element, List<String> items) {
        String of = type(List.class) + ".of";
        if (items.size() < 2
                || items.stream().mapToLong(item -> item.length() + 8L).sum() <= METHOD_SIZE / 2) {
            return call(of, items);
        }
        List<String> parts = new ArrayList<>();
        for (int from = 0, to = 0; from < items.size(); from = to) {
            for (int size = 0; to < items.size() && size < METHOD_SIZE; to++) {
                size += items.get(to).length() + 8;
            }
            parts.add(method("List<" + element.get() + ">", "part", call(of, items.subList(from, to))));
        }
        joinsLists = true;
        return call("joined", call(of, parts));
    }

    /** An array, with a table's rows on their own lines. A large one is kept as text. */
    String array(String element, List<String> numbers, int width) {
        literals += numbers.size();
        if (numbers.size() > METHOD_SIZE / 4 || literals > MOST_LITERALS) {
            parsesNumbers = true;
            String all = String.join(" ", numbers);
            List<String> pieces = IntStream.iterate(0, from -> from < all.length(), from -> from + STRING_SIZE)
                    .mapToObj(from -> '"' + all.substring(from, Math.min(all.length(), from + STRING_SIZE)) + '"')
                    .toList();
            return call("numbers", pieces) + (element.equals("int") ? ".mapToInt(x -> (int) x)" : "") + ".toArray()";
        }
        if (numbers.size() <= width) {
            return "new " + element + "[] {" + String.join(", ", numbers) + "}";
        }
        return IntStream.range(0, numbers.size() / width)
                .mapToObj(row -> "    " + String.join(", ", numbers.subList(row * width, (row + 1) * width)))
                .collect(Collectors.joining(",\n", "new " + element + "[] {\n", "\n}"));
    }

    String array(double[] numbers, int width) {
        return array("double", Arrays.stream(numbers).mapToObj(JavaText::number).toList(), width);
    }

    static String number(double value) {
        if (!Double.isFinite(value)) {
            return "(" + (Double.isNaN(value) ? 0 : Math.signum(value)) + " / 0.0)";
        }
        return value == Math.rint(value) && Math.abs(value) < 1e9
                ? Long.toString((long) value)
                : Double.toString(value);
    }

    /** A literal in plain ASCII. No character of it can end the string, whatever encoding the compiler assumes. */
    static String string(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                literal.append('\\').append(c);
            } else if (c < ' ') {
                literal.append(String.format(Locale.ROOT, "\\%03o", (int) c));
            } else {
                literal.append(c <= '~' ? String.valueOf(c) : String.format(Locale.ROOT, "\\u%04x", (int) c));
            }
        }
        return literal.append('"').toString();
    }

    /** The private methods, with whichever helpers they call. */
    List<String> members() {
        List<String> members = new ArrayList<>(methods);
        if (parsesNumbers) {
            members.add("private static " + type(DoubleStream.class) + " numbers(String... pieces) {\n" + "    return "
                    + type(Arrays.class)
                    + ".stream(String.join(\"\", pieces).split(\" \")).mapToDouble(Double::parseDouble);\n}");
        }
        if (joinsLists) {
            members.add("private static <T> List<T> joined(List<List<T>> parts) {\n"
                    + "    return parts.stream().flatMap(List::stream).toList();\n}");
        }
        return members;
    }

    String imports() {
        return imports.stream().map(name -> "import " + name + ";\n").collect(Collectors.joining());
    }
}
