import java.util.Arrays;
import java.util.concurrent.locks.ReentrantLock;

/** Locks that nobody else wants, a monitor's inflation, and its spinning. */
final class LockProbes implements Calibration.Probes {
    private static final int TIMES = 5_000;
    // A processor runs part of a lock's path in the shadow of the work around it.
    private static final int STEPS_AROUND = 32;

    private static volatile long spinStart;
    private static volatile Object held;

    @Override
    public void round() throws InterruptedException {
        Calibration.report("thin_lock", synchronizedCost(new Object()));
        Calibration.report("inflated_lock", synchronizedCost(inflated()));
        Calibration.report("reentrant_lock", withLock(new ReentrantLock()) - withoutLock());
        Calibration.report("inflation", inflation());
        Calibration.report("spin_until_blocked", spinUntilBlocked());
    }

    static double synchronizedCost(Object lock) {
        return withSynchronized(lock) - withoutLock();
    }

    private static double withoutLock() {
        long x = 1;
        long start = System.nanoTime();
        for (int i = 0; i < TIMES; i++) {
            x = Work.steps(Work.steps(x, STEPS_AROUND), STEPS_AROUND);
        }
        return eachSince(start, x);
    }

    private static double withSynchronized(Object lock) {
        long x = 1;
        long start = System.nanoTime();
        for (int i = 0; i < TIMES; i++) {
            x = Work.steps(x, STEPS_AROUND);
            synchronized (lock) {
                x = Work.steps(x, STEPS_AROUND);
            }
        }
        return eachSince(start, x);
    }

    private static double withLock(ReentrantLock lock) {
        long x = 1;
        long start = System.nanoTime();
        for (int i = 0; i < TIMES; i++) {
            x = Work.steps(x, STEPS_AROUND);
            lock.lock();
            try {
                x = Work.steps(x, STEPS_AROUND);
            } finally {
                lock.unlock();
            }
        }
        return eachSince(start, x);
    }

    private static double eachSince(long start, long result) {
        Work.sink = result;
        return (double) (System.nanoTime() - start) / TIMES;
    }

    private static Object inflated() throws InterruptedException {
        Object lock = new Object();
        synchronized (lock) {
            lock.wait(1);
        }
        return lock;
    }

    /** A wait that is interrupted beforehand inflates without blocking; a second one does not. */
    private static double inflation() {
        long[] first = new long[50];
        long[] second = new long[first.length];
        for (int i = 0; i < first.length; i++) {
            Object lock = new Object();
            first[i] = interruptedWait(lock);
            second[i] = interruptedWait(lock);
        }
        return Calibration.typical(first) - Calibration.typical(second);
    }

    private static long interruptedWait(Object lock) {
        Thread.currentThread().interrupt();
        synchronized (lock) {
            long start = System.nanoTime();
            try {
                lock.wait();
            } catch (InterruptedException expected) {
                return System.nanoTime() - start;
            }
        }
        throw new AssertionError("the wait was not interrupted");
    }

    /** On fresh monitors, whose budget is known. The owner keeps running, or the spin would end. */
    private static double spinUntilBlocked() throws InterruptedException {
        Object[] locks = new Object[9];
        Arrays.setAll(locks, i -> new Object());
        long[] spins = new long[locks.length];
        // One contender for all, since a new thread's first call into the runtime takes page faults.
        Thread contender = Calibration.start(() -> Arrays.stream(locks).forEach(LockProbes::contend));
        for (int i = 0; i < locks.length; i++) {
            synchronized (locks[i]) {
                locks[i].wait(1); // Inflates, and makes this thread the owner in place of its lock record.
                held = locks[i];
                while (contender.getState() != Thread.State.BLOCKED) {
                }
                spins[i] = System.nanoTime() - spinStart;
            }
            while (held != null) {
            }
        }
        contender.join();
        Arrays.sort(spins);
        return spins[spins.length / 2];
    }

    private static void contend(Object lock) {
        while (held != lock) {
        }
        spinStart = System.nanoTime();
        synchronized (lock) {
            held = null;
        }
    }
}
