import java.util.Arrays;
import java.util.Locale;

/**
 * Runs one group of probes over and over, for a number of seconds. Each round prints a line
 * "name nanoseconds" for each thing that it times; the first rounds only warm up the JIT.
 */
public final class Calibration {
    interface Probes {
        void round() throws InterruptedException;
    }

    private static boolean warm;

    public static void main(String[] args) throws InterruptedException {
        Probes probes = group(args[0]);
        long nanos = (long) (Double.parseDouble(args[1]) * 1e9);
        repeat(probes, nanos / 4);
        warm = true;
        OtherLoad load = new OtherLoad();
        repeat(probes, nanos * 3 / 4);
        report("other_load", load.cores());
    }

    private static Probes group(String name) {
        switch (name) {
            case "memory": return new MemoryProbes();
            case "locks": return new LockProbes();
            case "waking": return new WakeProbes();
            case "sharing": return new SharingProbes();
            case "bias": return new BiasProbes();
            default: throw new IllegalArgumentException(name);
        }
    }

    private static void repeat(Probes probes, long nanos) throws InterruptedException {
        long end = System.nanoTime() + nanos;
        do {
            probes.round();
        } while (System.nanoTime() < end);
    }

    static void report(String name, double nanos) {
        if (warm && !Double.isNaN(nanos)) {
            System.out.printf(Locale.ROOT, "%s %.3f%n", name, nanos);
        }
    }

    /** The mean without the rare stalls, which are no part of the mechanism. Sorts the samples. */
    static double typical(long[] samples) {
        if (samples.length == 0) {
            return Double.NaN;
        }
        Arrays.sort(samples);
        long limit = 4 * Math.abs(samples[samples.length / 2]);
        return Arrays.stream(samples).filter(sample -> sample <= limit).average().orElse(0);
    }

    static Thread start(Runnable body) {
        Thread thread = new Thread(body);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    static void busyUntil(long time) {
        while (System.nanoTime() < time) {
        }
    }
}
