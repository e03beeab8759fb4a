package dev.dnet.law;

/** A log-concave density, scaled so that its peak is 1. */
interface Hill {
    /** One more of Newton's steps from this close leaves only rounding. */
    double NEAR = 1e-7;

    double peak();

    double logHeight(double x);

    /** The derivative of {@link #logHeight}, whose value at the same place saves work. */
    double slope(double x, double logHeight);

    default double slope(double x) {
        return slope(x, logHeight(x));
    }

    /** Some place, on the right for a positive side, where the height is negligible. */
    double foot(int side);

    /** A little more than the area, in layers, of the corners that a {@link Ziggurat} leaves outside it. */
    double corners();

    /** Finds where a slope has a log height below 0, by Newton's method, which concavity keeps on that slope. */
    default double climb(double from, double logHeight) {
        double x = from;
        double found;
        do {
            found = logHeight(x);
            x += (logHeight - found) / slope(x, found);
        } while (Math.abs(logHeight - found) > NEAR);
        return x;
    }

    /** The area, to about four digits: the trapezoid rule on the width at each height exp(-s^2). */
    default double area() {
        double step = 0.2;
        double left = foot(-1);
        double right = foot(1);
        double sum = 0;
        for (int i = 20; i > 0; i--) {
            double s = i * step;
            left = climb(left, -s * s);
            right = climb(right, -s * s);
            sum += (right - left) * 2 * s * Math.exp(-s * s);
        }
        return sum * step;
    }

    /** The standard normal. */
    final class Normal implements Hill {
        @Override
        public double peak() {
            return 0;
        }

        @Override
        public double logHeight(double x) {
            return -x * x / 2;
        }

        @Override
        public double slope(double x, double logHeight) {
            return -x;
        }

        @Override
        public double foot(int side) {
            return 6 * side;
        }

        @Override
        public double corners() {
            return 2.2;
        }
    }

    /** The logarithm of a gamma variable. */
    record LogGamma(double shape, double peak) implements Hill {
        LogGamma(double shape) {
            this(shape, Math.log(shape));
        }

        @Override
        public double logHeight(double x) {
            return shape * (x - peak + 1) - Math.exp(x);
        }

        @Override
        public double slope(double x, double logHeight) {
            return logHeight - shape * (x - peak);
        }

        @Override
        public double foot(int side) {
            return side > 0 ? Math.log(3 * shape + 30) : peak - 1 - 20 / shape;
        }

        @Override
        public double corners() {
            return 3.6;
        }
    }
}
