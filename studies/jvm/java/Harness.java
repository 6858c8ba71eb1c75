// Part of a program written by locksim.
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * The steps of a scenario that Java has no single statement for. Times are in nanoseconds. Nothing
 * that runs after time 0 takes a lock of its own: on JDK 8 and 11, revoking its bias would deflate
 * the scenario's monitors.
 */
abstract class Harness {
    static final long US = 1_000;
    static final long MS = 1_000_000;
    static final long S = 1_000_000_000;

    private static volatile long timeZero;
    private static volatile Object garbage;
    private static List<GarbageCollectorMXBean> collectors;

    // Before time 0

    static Actor[] threads(String name, int count, Actor.Body body) {
        Actor[] group = new Actor[count];
        for (int id = 0; id < count; id++) {
            group[id] = new Actor(name, id, body);
        }
        return group;
    }

    /** Loads and links what the steps use, so that none is slow or takes a lock the first time. */
    static void prepare(Class<?> scenario, int headerCapacity) throws InterruptedException {
        scenario.getDeclaredClasses();
        Probe.reset(1);
        Object scratch = allocate(Object.class, 1)[0];
        synchronized (scratch) {
            Probe.read(scratch, 0, 0, "");
            waitFor(scratch, 1);
        }
        pick(allocateArrays(int.class, 0, 1));
        work(exp(1) + uniform(0, 1));
        Probe.reset(headerCapacity);
        for (Actor actor : Actor.ALL) {
            actor.bringToGate();
        }
    }

    /** Clears away what start-up left, which would fill the survivor space and wake the finalizer. */
    static void prepareCollector() throws InterruptedException {
        collectors = ManagementFactory.getGarbageCollectorMXBeans();
        collections();
        System.gc();
        Thread.sleep(50);
    }

    static void startClock() {
        timeZero = System.nanoTime();
    }

    // Steps

    static void work(long time) {
        long end = System.nanoTime() + time;
        while (System.nanoTime() < end) {}
    }

    static void sleep(long time) {
        sleepUntil(now() + time);
    }

    static void sleepUntil(long moment) {
        long left = moment - now();
        if (left <= 0) {
            return;
        }
        for (; left > 0; left = moment - now()) {
            LockSupport.parkNanos(left);
        }
        Actor self = (Actor) Thread.currentThread();
        self.lateness = Math.max(self.lateness, -left);
    }

    static void waitFor(Object monitor, long timeout) throws InterruptedException {
        monitor.wait(Math.max(1, (timeout + MS - 1) / MS));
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

    /** Java has no call for this, so it allocates until a collector has run. */
    static void youngCollection() {
        for (long before = collections(); collections() == before; ) {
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

    static void start(Actor... actors) {
        for (Actor actor : actors) {
            actor.release();
        }
    }

    static void join(Actor... actors) throws InterruptedException {
        for (Actor actor : actors) {
            if (actor.isReleased()) {
                actor.join();
            }
        }
    }

    static void print(Object object, int site, String label) {
        Probe.read(object, ((Actor) Thread.currentThread()).number, site, label);
    }

    /** A literal `true` would make javac refuse the steps after the loop. */
    static boolean forever() {
        return true;
    }

    static <T> T pick(T[] objects) {
        return objects[ThreadLocalRandom.current().nextInt(objects.length)];
    }

    static long exp(long mean) {
        return (long) (-mean * Math.log(1 - ThreadLocalRandom.current().nextDouble()));
    }

    static long uniform(long low, long high) {
        return ThreadLocalRandom.current().nextLong(low, high + 1);
    }

    // The end

    /** Waits for the threads, at most until the given moment; then prints the results and exits. */
    static void finish(long latest) throws InterruptedException {
        for (Actor actor = unfinished(); actor != null && now() < latest; actor = unfinished()) {
            actor.join((latest - now()) / MS + 1);
        }
        StringBuilder out = new StringBuilder();
        boolean ended = unfinished() == null;
        Probe.report(out);
        for (Actor actor : Actor.ALL) {
            out.append(String.format("thread %s %x %s\n", actor.number, actor.address, actor.lateness));
        }
        System.out.print(out.append(ended ? "end complete\n" : "end unfinished\n"));
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }

    private static Actor unfinished() {
        // A thread may release an earlier one and end between two of these tests; hence two passes.
        for (int pass = 0; pass < 2; pass++) {
            for (Actor actor : Actor.ALL) {
                if (actor.isReleased() && actor.isAlive()) {
                    return actor;
                }
            }
        }
        return null;
    }

    private static long now() {
        return System.nanoTime() - timeZero;
    }
}
