package dev.dnet.dsl.compile;

import dev.dnet.dsl.ast.MethodCall;
import dev.dnet.dsl.ast.MethodOption;
import dev.dnet.dsl.ast.Name;
import dev.dnet.dsl.program.Symbol;
import dev.dnet.dsl.syntax.Span;
import dev.dnet.dsl.syntax.Spelling;
import dev.dnet.model.Variable;
import dev.dnet.query.Method;
import dev.dnet.query.MethodSpec;
import dev.dnet.query.OptionSpec;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compiles a method and its options. Which ones exist, and what values suit them, is the runtime's business. */
final class Methods {
    private final Scope scope;
    private final Sheet sheet;

    /** A method, and where each of its options was written. */
    record Written(Method method, Map<String, Span> options) {}

    Methods(Scope scope) {
        this.scope = scope;
        this.sheet = scope.sheet();
    }

    Written compile(MethodCall call) {
        String name = Spelling.read(call.getName());
        require(
                call.getName(),
                "unknown-method",
                "a method",
                MethodSpec.ALL.stream().map(MethodSpec::name).toList());
        sheet.use(call.getName(), Symbol.of(Symbol.Kind.METHOD, name));
        Method method = Method.of(name);
        Map<String, Span> spans = new HashMap<>();
        for (MethodOption option : call.getOptions()) {
            String key = Spelling.read(option.getName());
            List<String> known =
                    method.spec().options().stream().map(OptionSpec::name).toList();
            require(option.getName(), "unknown-option", "an option of " + name, known);
            sheet.use(option.getName(), new Symbol(Symbol.Kind.OPTION, name, key));
            Span span = Span.of(option);
            Span first = spans.putIfAbsent(key, span);
            if (first != null) {
                throw sheet.duplicate(span, first, key + " is given twice", "Keep one.");
            }
            Method before = method;
            Object value = value(option, method.spec().option(key));
            method = sheet.blaming(span, () -> before.with(key, value));
        }
        return new Written(method, spans);
    }

    private void require(Name name, String code, String what, List<String> known) {
        if (!known.contains(Spelling.read(name))) {
            throw new Slip(sheet.unknown(Span.of(name), code, Spelling.read(name), what, known));
        }
    }

    private Object value(MethodOption option, OptionSpec spec) {
        List<Name> values = option.getValues();
        if (option.isList()) {
            if (spec.type() == OptionSpec.Type.VARIABLES) {
                return scope.variables(values);
            }
            List<Variable> variables = List.copyOf(scope.declared().variables.values());
            if (spec.type() == OptionSpec.Type.STATES && values.size() == variables.size()) {
                for (int i = 0; i < values.size(); i++) {
                    scope.state(variables.get(i), values.get(i));
                }
            }
            return values.stream().map(Spelling::read).toList();
        }
        Name value = values.get(0);
        String text = Spelling.read(value);
        if (value.getText().startsWith("\"") || Spelling.isWord(text)) {
            boolean constant =
                    !spec.words().contains(text) && scope.declared().constants.containsKey(text);
            return constant ? (Object) scope.constant(value) : text;
        }
        // A seed may have more digits than a double keeps.
        BigInteger whole = Spelling.isInteger(text) && text.length() <= 20 ? new BigInteger(text) : null;
        return whole != null && whole.bitLength() < Long.SIZE
                ? (Object) whole.longValue()
                : (Object) Double.valueOf(text);
    }
}
