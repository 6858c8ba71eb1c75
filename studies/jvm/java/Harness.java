import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** What all of a scenario's threads share: the clock, the heap and each other. Times are in nanoseconds. */
abstract class Harness {
    static final long US = 1_000;
    static final long MS = 1_000_000;
    static final long S = 1_000_000_000;
    static final long FOREVER = -1;
    static final ThreadFactory PLATFORM = Thread::new;

    /** In the order that locksim numbers them. */
    static final List<Steps> ACTORS = new ArrayList<>();
    /** The line of the first `assert` that failed. */
    static final AtomicInteger FAILED_LINE = new AtomicInteger();

    static int latencyCount;
    // The Stopwatch sets these.
    static boolean isTimed;
    static double stepsPerNano;
    static long warmup;

    private static final List<Steps> FIRST = new ArrayList<>();
    private static volatile long timeZero;
    private static volatile Object garbage;
    private static List<GarbageCollectorMXBean> collectors;

    /** Keeps the headers of two objects off one cache line, as the model has them. */
    static class Padded {
        long a, b, c, d, e, f, g;
    }

    static Steps[] threads(String name, int count, ThreadFactory factory, Supplier<Steps> steps) {
        Steps[] group = new Steps[count];
        for (int id = 0; id < count; id++) {
            group[id] = steps.get();
            group[id].enlist(name, id, ACTORS.size(), factory);
            ACTORS.add(group[id]);
        }
        return group;
    }

    static void startAtTimeZero(Steps[] group) {
        for (Steps actor : group) {
            actor.markStarted();
            FIRST.add(actor);
        }
    }

    static void startClock() {
        timeZero = System.nanoTime();
        for (Steps actor : FIRST) {
            actor.release();
        }
        FIRST.clear();
    }

    static long now() {
        return System.nanoTime() - timeZero;
    }

    /** Returns early if all threads end, or an assertion fails. */
    static void waitUntil(long moment) {
        while (now() < moment && !Actor.allHaveEnded() && FAILED_LINE.get() == 0) {
            LockSupport.parkNanos(moment - now());
        }
    }

    static void failAssertion(int line) {
        FAILED_LINE.compareAndSet(0, line);
        Actor.wakeMain();
    }

    /** Prints the results and a last line, "end HOW LINE". Threads that still run are not waited for. */
    static void exit(CharSequence results, String ending, int failedLine) {
        System.out.printf("%send %s %s%n", results, ending, failedLine);
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }

    static Object[] allocate(Class<?> type, int count) {
        Object[] objects = new Object[count];
        try {
            for (int i = 0; i < count; i++) {
                objects[i] = Probe.UNSAFE.allocateInstance(type);
            }
        } catch (InstantiationException failure) {
            throw new IllegalArgumentException(failure);
        }
        return objects;
    }

    static Object[] allocateArrays(Class<?> element, int length, int count) {
        Object[] arrays = new Object[count];
        for (int i = 0; i < count; i++) {
            arrays[i] = Array.newInstance(element, length);
        }
        return arrays;
    }

    /** Leaves a cache line free after a lock. */
    static <T> T spaced(T lock) {
        garbage = new Padded();
        return lock;
    }

    /** Clears away what start-up left, which would fill the survivor space and wake the finalizer. */
    static void prepareCollector() throws InterruptedException {
        collectors = ManagementFactory.getGarbageCollectorMXBeans();
        collections();
        System.gc();
        Thread.sleep(50);
    }

    /** Java has no call for this, so it allocates until a collector has run. */
    static void youngCollection() {
        for (long before = collections(); collections() == before;) {
            garbage = new byte[32 * 1024];
        }
    }

    private static long collections() {
        long count = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            count += collector.getCollectionCount();
        }
        return count;
    }
}
