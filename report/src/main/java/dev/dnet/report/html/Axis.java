package dev.dnet.report.html;

import dev.dnet.finding.Words;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Maps the numbers from {@code low} to {@code high} onto the pixels from {@code from} to {@code to}. */
record Axis(double low, double high, double from, double to) {
    private static final int TICKS = 6;

    double at(double value) {
        return from + (to - from) * (value - low) / (high - low);
    }

    /** Round numbers, a step of 1, 2 or 5 times a power of ten apart. */
    double[] ticks() {
        double rough = (high - low) / TICKS;
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = power
                * DoubleStream.of(1, 2, 5, 10)
                        .filter(m -> m * power >= rough)
                        .findFirst()
                        .orElse(10);
        return LongStream.rangeClosed((long) Math.ceil(low / step - 1e-9), (long) Math.floor(high / step + 1e-9))
                .limit(2 * TICKS)
                .mapToDouble(i -> i * step)
                .toArray();
    }

    void drawAcross(Markup svg, double y) {
        svg.line(from, y, to, y, "axis");
        for (double tick : ticks()) {
            svg.line(at(tick), y, at(tick), y + 4, "axis")
                    .label(at(tick), y + 16, "middle quiet", Words.number(tick, 10));
        }
    }

    void drawUp(Markup svg, double x) {
        svg.line(x, from, x, to, "axis");
        for (double tick : ticks()) {
            svg.line(x - 4, at(tick), x, at(tick), "axis")
                    .label(x - 7, at(tick) + 4, "end quiet", Words.number(tick, 10));
        }
    }
}
