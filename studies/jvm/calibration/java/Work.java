import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * Work that takes CPU time. A loop on the clock would go on "working" while its thread is off the
 * core. Run with -XX:CompileCommand=dontinline,Work::steps, so that all callers share one loop.
 */
final class Work {
    static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    static volatile long sink;

    private Work() {}

    /** Each step needs the one before, so that its time depends little on the code around it. */
    static long steps(long x, int count) {
        for (int i = 0; i < count; i++) {
            x = (x ^ x >>> 29) * 0x9E3779B97F4A7C15L;
        }
        return x;
    }

    /** Now, since the clock speed wanders. */
    static double nanosPerStep() {
        double[] samples = new double[9];
        for (int i = 0; i < samples.length; i++) {
            long x = 1;
            long start = System.nanoTime();
            for (int call = 0; call < 100; call++) {
                x = steps(x, 1000);
            }
            samples[i] = (System.nanoTime() - start) / 1e5;
            sink = x;
        }
        java.util.Arrays.sort(samples);
        return samples[samples.length / 2];
    }
}
