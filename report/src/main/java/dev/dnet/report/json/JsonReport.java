package dev.dnet.report.json;

import com.google.gson.stream.JsonWriter;
import dev.dnet.dsl.program.Diagnostic;
import dev.dnet.dsl.program.Location;
import dev.dnet.dsl.run.Outcome;
import dev.dnet.dsl.run.Run;
import dev.dnet.finding.Place;
import dev.dnet.report.InputHash;
import dev.dnet.report.Version;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A run as one JSON object on one line. */
public final class JsonReport {
    private static final int SCHEMA = 1;

    private JsonReport() {}

    /** Without {@code timings}, the same inputs and seed give the same bytes. */
    public static void write(Run run, List<InputHash> inputs, boolean timings, Writer out) throws IOException {
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("schema", SCHEMA);
        report.put("version", Version.NUMBER);
        report.put("file", run.program().source().name());
        report.put("network", run.program().kind().name().toLowerCase(Locale.ROOT));
        report.put("seed", run.seed());
        report.put("inputs", inputs.stream().map(JsonReport::input).toList());
        report.put(
                "diagnostics",
                run.diagnostics().stream().map(JsonReport::diagnostic).toList());
        report.put(
                "results",
                run.outcomes().stream().map(outcome -> result(outcome, timings)).toList());
        write(report, new JsonWriter(out));
        out.write('\n');
    }

    private static Map<String, Object> input(InputHash input) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("file", input.file().toString());
        fields.put("sha256", input.sha256());
        return fields;
    }

    private static Map<String, Object> diagnostic(Diagnostic diagnostic) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("severity", diagnostic.severity().word());
        fields.put("code", diagnostic.code());
        fields.put("message", diagnostic.finding().text());
        Place.InFile elsewhere = diagnostic.inFile().orElse(null);
        if (elsewhere == null) {
            place(fields, diagnostic.location());
        } else {
            place(fields, elsewhere.file().toString(), elsewhere.line(), elsewhere.column());
        }
        if (!diagnostic.related().isEmpty()) {
            fields.put(
                    "related",
                    diagnostic.related().stream().map(JsonReport::related).toList());
        }
        return fields;
    }

    private static Map<String, Object> related(Diagnostic.Related related) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("message", related.message());
        place(fields, related.location());
        return fields;
    }

    private static void place(Map<String, Object> fields, Location location) {
        place(fields, location.source().name(), location.line(), location.column());
    }

    private static void place(Map<String, Object> fields, String file, int line, int column) {
        fields.put("file", file);
        fields.put("line", line);
        fields.put("column", column);
    }

    private static Map<String, Object> result(Outcome outcome, boolean timings) {
        Map<String, Object> fields = new LinkedHashMap<>();
        if (!outcome.asked().name().isEmpty()) {
            fields.put("name", outcome.asked().name());
        }
        fields.put("query", outcome.asked().text());
        fields.putAll(outcome.answer().fields());
        if (timings) {
            fields.put("seconds", outcome.seconds());
        }
        return fields;
    }

    private static void write(Object value, JsonWriter json) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.beginObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                write(entry.getValue(), json.name(entry.getKey().toString()));
            }
            json.endObject();
        } else if (value instanceof List<?> list) {
            json.beginArray();
            for (Object item : list) {
                write(item, json);
            }
            json.endArray();
        } else if (value instanceof Double number) {
            write(number.doubleValue(), json);
        } else if (value instanceof Number number) {
            json.value(number.longValue());
        } else if (value instanceof Boolean flag) {
            json.value(flag);
        } else {
            json.value(value.toString());
        }
    }

    private static void write(double number, JsonWriter json) throws IOException {
        if (Double.isFinite(number)) {
            json.value(number);
        } else if (Double.isNaN(number)) {
            json.nullValue();
        } else {
            json.value(number > 0 ? "infinity" : "-infinity");
        }
    }
}
