package dev.dnet.finding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void aNameIsBareWhenItIsAnIdentifierOrAnInteger() {
        Pattern bare = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{Nd}_]*|0|[1-9][0-9]{0,8}");
        // A letter, three kinds of mark, an Arabic digit, a Roman numeral and a letter beyond 16 bits come last.
        int[] points = {'0', '7', 'a', '_', ' ', '-', 0xE9, 0x301, 0x93E, 0x20DD, 0x663, 0x2167, 0x20000};
        var random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            String text = random.ints(random.nextInt(12), 0, 1 + random.nextInt(points.length))
                    .mapToObj(i -> Character.toString(points[i]))
                    .collect(Collectors.joining());
            assertThat(Words.name(text))
                    .isEqualTo(bare.matcher(text).matches() && !text.equals("_") ? text : '"' + text + '"');
        }
    }
}
