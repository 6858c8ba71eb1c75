import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** What a thread counts as it goes, on cache lines of its own. */
abstract class Tally extends Actor {
    private static final int PADDING = 8;
    private static final int PROGRESS = PADDING;
    private static final int ACQUISITIONS = PADDING + 1;
    private static final int LATENCIES = PADDING + 2; // a sum and a count for each

    private final long[] counts = new long[LATENCIES + 2 * Harness.latencyCount + PADDING];

    /** Loops ask this in each round. */
    final boolean running() {
        counts[PROGRESS]++;
        return !isStopped();
    }

    final void countAcquisition() {
        counts[ACQUISITIONS]++;
    }

    final void countUnlessHeld(Object monitor) {
        counts[ACQUISITIONS] += Thread.holdsLock(monitor) ? 0 : 1;
    }

    final void countUnlessHeld(ReentrantLock lock) {
        counts[ACQUISITIONS] += lock.isHeldByCurrentThread() ? 0 : 1;
    }

    final void countUnlessHeld(ReentrantReadWriteLock lock) {
        counts[ACQUISITIONS] += lock.getWriteHoldCount() + lock.getReadHoldCount() > 0 ? 0 : 1;
    }

    /** The end of a `measure` block, or of a pool's request. */
    final void recordLatency(int which, long began) {
        long now = Harness.now();
        if (now >= Harness.warmup && !isStopped()) {
            counts[LATENCIES + 2 * which] += now - began;
            counts[LATENCIES + 2 * which + 1]++;
        }
    }

    final long progress() {
        return counts[PROGRESS];
    }

    final long acquisitions() {
        return counts[ACQUISITIONS];
    }

    final long latencySum(int which) {
        return counts[LATENCIES + 2 * which];
    }

    final long latencySamples(int which) {
        return counts[LATENCIES + 2 * which + 1];
    }
}
