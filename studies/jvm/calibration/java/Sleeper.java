import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** A thread that parks again and again, for a waker that keeps running. */
final class Sleeper {
    // It stays up until the waker is back from its call, unless it has taken the waker's core.
    private static final long STAY_UP = 15_000;
    // A woken thread that waits longer is in a run queue.
    private static final long QUEUED = 100_000;
    private static final long PATIENCE = 100_000_000;

    /** Both times count from the start of the unpark. */
    static final class Wake {
        long delay; // since the park
        long inWaker;
        long latency;

        boolean tookWakersCore() {
            return inWaker > latency + STAY_UP;
        }

        boolean tookAnotherCore() {
            return !tookWakersCore() && latency < QUEUED;
        }
    }

    private volatile long parkedAt;
    private volatile long wokeAt;
    private final Thread thread = Calibration.start(this::live);

    private void live() {
        while (true) {
            parkedAt = System.nanoTime();
            LockSupport.park();
            wokeAt = System.nanoTime();
            Calibration.busyUntil(wokeAt + STAY_UP);
        }
    }

    /** Each time once it has been parked for a while, from `leastDelay` to `mostDelay`. */
    List<Wake> wake(int times, long leastDelay, long mostDelay) {
        List<Wake> wakes = new ArrayList<>(times);
        for (long end = System.nanoTime() + PATIENCE; wakes.size() < times && System.nanoTime() < end;) {
            wakes.add(wakeAfter(ThreadLocalRandom.current().nextLong(leastDelay, mostDelay + 1)));
        }
        return wakes;
    }

    private Wake wakeAfter(long delay) {
        Wake wake = new Wake();
        while (wokeAt >= parkedAt) {
        }
        long parked = parkedAt;
        Calibration.busyUntil(parked + delay);
        long start = System.nanoTime();
        LockSupport.unpark(thread);
        wake.delay = start - parked;
        wake.inWaker = System.nanoTime() - start;
        while (wokeAt < parked) {
        } // Not `start`: a park may end of itself.
        wake.latency = wokeAt - start;
        return wake;
    }

    static void report(String name, List<Wake> wakes, Predicate<Wake> counts, ToLongFunction<Wake> time) {
        long[] times = wakes.stream().filter(counts).mapToLong(time).toArray();
        if (times.length != 0) {
            Calibration.report(name, Calibration.typical(times));
        }
    }
}
