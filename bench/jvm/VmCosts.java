import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/**
 * Measures what a thread's start, a small collection and a monitor's spinning cost on the JVM that
 * runs it. docs/costs.md has the results. Run it on an idle machine:
 *
 * <pre>javac -d /tmp VmCosts.java && java -cp /tmp -Xmn8m VmCosts</pre>
 *
 * On JDK 8 and 11 add -XX:-UseBiasedLocking, or the spin figure includes a revocation.
 */
public final class VmCosts {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private static volatile long firstInstruction;
    private static volatile Object garbage;

    public static void main(String[] args) throws InterruptedException {
        threadStart();
        spinBeforeParking();
        fullCollection();
        youngCollection();
    }

    private static void threadStart() throws InterruptedException {
        long[] inCaller = new long[400];
        long[] untilRunning = new long[inCaller.length];
        for (int i = 0; i < inCaller.length; i++) {
            Thread thread = new Thread(() -> firstInstruction = System.nanoTime());
            long start = System.nanoTime();
            thread.start();
            inCaller[i] = System.nanoTime() - start;
            thread.join();
            untilRunning[i] = firstInstruction - start;
        }
        report("Thread.start, in the caller", inCaller);
        report("Thread.start, until it runs", untilRunning);
    }

    /** The CPU time of entering a fresh monitor whose owner keeps running, less that of a park. */
    private static void spinBeforeParking() throws InterruptedException {
        long[] spinning = new long[200];
        for (int i = 0; i < spinning.length; i++) {
            spinning[i] = cpuTimeOfBlockedEntry();
        }
        report("two spin rounds", spinning);
    }

    private static long cpuTimeOfBlockedEntry() throws InterruptedException {
        Object lock = new Object();
        long[] spent = new long[1];
        Thread contender = new Thread(() -> {
            long beforePark = THREADS.getCurrentThreadCpuTime();
            LockSupport.parkNanos(300_000);
            long beforeEntry = THREADS.getCurrentThreadCpuTime();
            synchronized (lock) {
                long entry = THREADS.getCurrentThreadCpuTime() - beforeEntry;
                spent[0] = entry - (beforeEntry - beforePark);
            }
        });
        synchronized (lock) {
            lock.wait(1); // Inflates, and makes this thread the owner in place of its lock record.
            contender.start();
            // Up to JDK 21 a contender gives up at once if the owner is not running, and it spins a
            // third round after 1 ms. So the owner keeps busy, and leaves before that.
            while (contender.getState() != Thread.State.BLOCKED) {
            }
            long end = System.nanoTime() + 400_000;
            while (System.nanoTime() < end) {
            }
        }
        contender.join();
        return spent[0];
    }

    private static void fullCollection() {
        long[] pauses = new long[21];
        for (int i = 0; i < pauses.length; i++) {
            long start = System.nanoTime();
            System.gc();
            pauses[i] = System.nanoTime() - start;
        }
        report("System.gc()", pauses);
    }

    /** Times the allocations during which the count of collections went up. */
    private static void youngCollection() {
        long[] pauses = new long[41];
        for (int i = 0; i < pauses.length;) {
            long before = collections();
            long start = System.nanoTime();
            garbage = new byte[8192];
            long elapsed = System.nanoTime() - start;
            if (collections() > before && elapsed > 20_000) {
                pauses[i++] = elapsed;
            }
        }
        report("young collection", pauses);
    }

    private static long collections() {
        long count = 0;
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            count += collector.getCollectionCount();
        }
        return count;
    }

    private static void report(String what, long[] nanos) {
        Arrays.sort(nanos);
        int n = nanos.length;
        System.out.printf("%-32s median %8.1f us, quartiles %8.1f and %8.1f%n", what, nanos[n / 2] / 1e3,
                nanos[n / 4] / 1e3, nanos[3 * n / 4] / 1e3);
    }
}
