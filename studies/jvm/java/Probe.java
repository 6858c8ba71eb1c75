import java.lang.reflect.Field;
import java.util.concurrent.atomic.AtomicInteger;
import sun.misc.Unsafe;

/** Reads mark words, and keeps them until the end: printing at once would be slow and take locks. */
final class Probe {
    private static final class Reading {
        final int thread;
        final int site;
        final long mark;
        final String label;

        Reading(int thread, int site, long mark, String label) {
            this.thread = thread;
            this.site = site;
            this.mark = mark;
            this.label = label;
        }
    }

    static final Unsafe UNSAFE;
    private static final long THREAD_ADDRESS_OFFSET;
    private static final AtomicInteger COUNT = new AtomicInteger();
    private static Reading[] readings;

    static {
        try {
            Field instance = Unsafe.class.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            UNSAFE = (Unsafe) instance.get(null);
            THREAD_ADDRESS_OFFSET = UNSAFE.objectFieldOffset(Thread.class.getDeclaredField("eetop"));
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("this is not a HotSpot JVM", failure);
        }
    }

    private Probe() {}

    static long addressOf(Thread thread) {
        return UNSAFE.getLong(thread, THREAD_ADDRESS_OFFSET);
    }

    /** Forgets what was read. Readings past the capacity will be dropped. */
    static void reset(int capacity) {
        readings = new Reading[capacity];
        COUNT.set(0);
    }

    static void read(Object object, int thread, int site, String label) {
        long mark = UNSAFE.getLongVolatile(object, 0L);
        if (COUNT.get() >= readings.length) {
            return;
        }
        int place = COUNT.getAndIncrement();
        if (place < readings.length) {
            readings[place] = new Reading(thread, site, mark, label);
        }
    }

    /** Lines of: header THREAD SITE MARK LABEL. */
    static void report(StringBuilder out) {
        for (Reading reading : readings.clone()) {
            if (reading != null) {
                out.append(String.format(
                        "header %s %s %016x %s\n", reading.thread, reading.site, reading.mark, reading.label));
            }
        }
    }
}
