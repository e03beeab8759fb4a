package dev.dnet.run;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;

/** Random streams, split by block of work rather than by thread, so that any thread count gives the same draws. */
public final class Streams {
    private Streams() {}

    public static UniformRandomProvider of(long seed, long block) {
        SplitMix64 mixer = new SplitMix64(new SplitMix64(seed).next() ^ new SplitMix64(~block).next());
        return new XoShiRo256PlusPlus(mixer.next(), mixer.next(), mixer.next(), mixer.next());
    }
}
