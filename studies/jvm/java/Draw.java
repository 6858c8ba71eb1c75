import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.concurrent.ThreadLocalRandom;

/** A scenario's distributions. The draws are not the simulation's. */
final class Draw {
    private static final double LONGEST = 30 * 24 * 3600e9;

    private Draw() {}

    static long random(long count) {
        return ThreadLocalRandom.current().nextLong(count);
    }

    static <T> T from(T[] objects) {
        return objects[(int) random(objects.length)];
    }

    static <T> T zipf(double exponent, T[] objects) {
        return objects[(int) zipf(exponent, objects.length)];
    }

    /** By rejection under a curve that is flat up to 1, and then falls as x^-exponent. */
    static long zipf(double exponent, long count) {
        double rise = 1 - exponent;
        double area = 1 + (rise == 0 ? Math.log(count) : (Math.pow(count, rise) - 1) / rise);
        while (true) {
            double beyondFlat = unit() * area - 1;
            if (beyondFlat <= 0) {
                return 0;
            }
            double x = rise == 0 ? Math.exp(beyondFlat) : Math.pow(1 + beyondFlat * rise, 1 / rise);
            long key = (long) x;
            if (key < count && unit() <= Math.pow(x / (key + 1), exponent)) {
                return key;
            }
        }
    }

    static long exp(long mean) {
        return time(-mean * Math.log(unit()));
    }

    static long uniform(long low, long high) {
        return low + random(high - low + 1);
    }

    static long lognormal(long median, double sigma) {
        return time(median * Math.exp(sigma * ThreadLocalRandom.current().nextGaussian()));
    }

    static long pareto(long least, double alpha) {
        return time(least * Math.pow(unit(), -1 / alpha));
    }

    static long measured(long[] times) {
        return times[(int) random(times.length)];
    }

    /** A heading, and then a time on each line. */
    static long[] readTimes(String file) {
        try {
            return Files.lines(Paths.get(file)).skip(1).mapToLong(Long::parseLong).toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Above 0, and at most 1. */
    private static double unit() {
        return 1 - ThreadLocalRandom.current().nextDouble();
    }

    private static long time(double nanos) {
        return Math.round(Math.min(nanos, LONGEST));
    }
}
