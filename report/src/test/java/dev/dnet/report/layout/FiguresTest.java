package dev.dnet.report.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "1, 1.000",
        "0.1, 0.1000",
        "0.068989, 0.06899",
        "-12.3456, -12.35",
        "123456.7, 123457",
        "0.999996, 0.9999960",
        "1.23456e-7, 1.23e-7",
        "9.9999e-9, 1.00e-8",
        "Infinity, infinity"
    })
    void aNumberHasFourDigitsAndIsNeverRoundedToCertainty(double value, String text) {
        assertThat(Figures.of(value)).isEqualTo(text);
    }

    @Test
    void aColumnSharesItsDecimalPlaces() {
        assertThat(Figures.column(new double[] {0.5, 0.00123456, Double.NaN}))
                .containsExactly("0.50000", "0.00123", "");
    }

    @Property(tries = 500, seed = "7")
    void whatIsPrintedIsWithinHalfAPercent(
            @ForAll @IntRange(min = 1) int digits, @ForAll @IntRange(min = -300, max = 20) int power) {
        double value = digits * Math.pow(10, power);
        assertThat(Double.parseDouble(Figures.of(value))).isCloseTo(value, withinPercentage(0.5));
        assertThat(Double.parseDouble(Figures.column(new double[] {value, 5000}).get(0)))
                .isCloseTo(value, withinPercentage(0.5));
    }
}
