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

    /** Now, since the clock speed wanders; and by the thread's CPU clock, which counts the kernel's ticks too. */
    static double nanosPerStep() {
        int calls = 4000;
        int stepsPerCall = 1000;
        long x = 1;
        long start = THREADS.getCurrentThreadCpuTime();
        for (int call = 0; call < calls; call++) {
            x = steps(x, stepsPerCall);
        }
        sink = x;
        return (double) (THREADS.getCurrentThreadCpuTime() - start) / calls / stepsPerCall;
    }
}
