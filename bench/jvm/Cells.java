import java.util.Locale;
import java.util.Scanner;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Runs cells for bench/accuracy.py, in each of which fresh threads think, take one fresh lock and
 * hold it. It reads a line "lock threads hold_ns think_ns" for each, and answers with
 * "acquisitions_per_second parks_per_acquisition busy_cores other_load".
 */
public final class Cells {
    private static final long SETTLE_MILLIS = 40;
    private static final long COUNT_MILLIS = 200;
    private static final int STRIDE = 32; // Each thread's count has its own cache lines.

    private static volatile boolean stopped;

    private final Object monitor = new Padded();
    private final ReentrantLock lock;
    private final int holdSteps;
    private final int thinkSteps;
    private final Thread[] threads;
    private final AtomicLongArray counts;
    private final AtomicLongArray parks;
    private final CountDownLatch go = new CountDownLatch(1);

    private static final class Padded {
        long a, b, c, d, e, f, g, h;
    }

    private Cells(String kind, int threadCount, double holdNanos, double thinkNanos) {
        double step = Work.nanosPerStep();
        holdSteps = (int) Math.round(holdNanos / step);
        thinkSteps = (int) Math.round(thinkNanos / step);
        counts = new AtomicLongArray((threadCount + 2) * STRIDE);
        lock = kind.equals("sync") ? null : new ReentrantLock(kind.equals("fair"));
        parks = new AtomicLongArray(threadCount * STRIDE);
        threads = new Thread[threadCount];
    }

    public static void main(String[] args) throws InterruptedException {
        for (int round = 0; round < 3; round++) { // Or the JIT would compile inside a cell.
            for (String kind : new String[] {"sync", "barging", "fair"}) {
                new Cells(kind, 1 + round * round, 200, 200).run(0, 100);
            }
        }
        for (Scanner in = new Scanner(System.in); in.hasNext();) {
            Cells cell = new Cells(in.next(), in.nextInt(), in.nextLong(), in.nextLong());
            System.out.println(cell.run(SETTLE_MILLIS, COUNT_MILLIS));
        }
    }

    private String run(long settleMillis, long countMillis) throws InterruptedException {
        stopped = false;
        for (int i = 0; i < threads.length; i++) {
            int index = i;
            threads[i] = new Thread(() -> live(index));
            threads[i].start();
        }
        OtherLoad load = new OtherLoad();
        go.countDown();
        Thread.sleep(settleMillis);
        long cpu = -cpuTime();
        long count = -sum(counts);
        long nanos = -System.nanoTime();
        Thread.sleep(countMillis);
        count += sum(counts);
        nanos += System.nanoTime();
        cpu += cpuTime();
        stopped = true;
        for (Thread thread : threads) {
            thread.join();
        }
        return String.format(Locale.ROOT, "%.1f %.4f %.3f %.2f", count * 1e9 / nanos, (double) sum(parks) / sum(counts),
                (double) cpu / nanos, load.cores());
    }

    private void live(int index) {
        try {
            go.await();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        int slot = (index + 1) * STRIDE;
        long x = 1;
        for (long count = 1; !stopped; count++) {
            x = lock == null ? cycleOnMonitor(x) : cycleOnLock(x);
            counts.lazySet(slot, count);
        }
        Work.sink = x;
        for (String line : OtherLoad.lines("/proc/thread-self/status")) {
            if (line.startsWith("voluntary_ctxt_switches")) {
                parks.set(index, Long.parseLong(line.split("\\s+")[1]));
            }
        }
    }

    private long cycleOnMonitor(long x) {
        x = Work.steps(x, thinkSteps);
        synchronized (monitor) {
            return Work.steps(x, holdSteps);
        }
    }

    private long cycleOnLock(long x) {
        x = Work.steps(x, thinkSteps);
        lock.lock();
        try {
            return Work.steps(x, holdSteps);
        } finally {
            lock.unlock();
        }
    }

    private long cpuTime() {
        long nanos = 0;
        for (Thread thread : threads) {
            nanos += Work.THREADS.getThreadCpuTime(thread.getId());
        }
        return nanos;
    }

    private static long sum(AtomicLongArray values) {
        long sum = 0;
        for (int i = 0; i < values.length(); i++) {
            sum += values.get(i);
        }
        return sum;
    }
}
