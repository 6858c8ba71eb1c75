import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/**
 * The steps that Java has no single statement for. Times are in nanoseconds. An interrupt ends a
 * wait and stays set. None takes a monitor of its own: on JDK 8 and 11, revoking its bias would
 * deflate the scenario's.
 */
abstract class Steps extends Tally {
    private static final int STEPS_BETWEEN_POLLS = 4096;

    /** Apart from the thread's own permit, which the gate and `sleep` would use up. */
    private final AtomicBoolean permit = new AtomicBoolean();
    private long product = 1;
    private volatile long lateness;

    /** The longest that it overslept. */
    final long lateness() {
        return lateness;
    }

    final void work(long time) {
        if (!Harness.isTimed) { // Code that is not yet compiled cannot count its way to a time.
            for (long end = Harness.now() + time; Harness.now() < end && running();) {
            }
            return;
        }
        long left = (long) (time * Harness.stepsPerNano + 0.5);
        for (; left > STEPS_BETWEEN_POLLS && running(); left -= STEPS_BETWEEN_POLLS) {
            product = Work.steps(product, STEPS_BETWEEN_POLLS);
        }
        product = Work.steps(product, (int) Math.min(left, STEPS_BETWEEN_POLLS));
    }

    final void sleep(long time) {
        sleepUntil(Harness.now() + time);
    }

    final void sleepUntil(long moment) {
        for (long left = moment - Harness.now(); left > 0 && !isInterrupted();) {
            LockSupport.parkNanos(left);
            left = moment - Harness.now();
            lateness = Math.max(lateness, -left);
        }
    }

    /** Takes a pool's next request, and returns when that arrived. */
    final long awaitRequest(AtomicLong lastArrival, long gap) {
        long arrival = lastArrival.addAndGet(gap);
        boolean wasInterrupted = false;
        while (Harness.now() < arrival && running()) {
            wasInterrupted |= Thread.interrupted();
            sleepUntil(arrival);
        }
        if (wasInterrupted) {
            keepInterrupt();
        }
        return arrival;
    }

    static void waitOn(Object monitor, long timeout) {
        try {
            monitor.wait(timeout == Harness.FOREVER ? 0 : Math.max(1, (timeout + Harness.MS - 1) / Harness.MS));
        } catch (InterruptedException e) {
            keepInterrupt();
        }
    }

    static void await(Condition condition, long timeout) {
        try {
            if (timeout == Harness.FOREVER) {
                condition.await();
            } else {
                condition.awaitNanos(timeout);
            }
        } catch (InterruptedException e) {
            keepInterrupt();
        }
    }

    final void park(long timeout) {
        long end = Harness.now() + timeout;
        while (!permit.getAndSet(false) && !isInterrupted()) {
            if (timeout == Harness.FOREVER) {
                LockSupport.park();
            } else if (Harness.now() < end) {
                LockSupport.parkNanos(end - Harness.now());
            } else {
                return;
            }
        }
    }

    static boolean tryLock(ReentrantLock lock, long timeout) {
        try {
            return lock.tryLock(timeout, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            keepInterrupt();
            return false;
        }
    }

    final void put(BlockingQueue<Object> queue) {
        try {
            queue.put(this);
        } catch (InterruptedException e) {
            queue.offer(this);
            keepInterrupt();
        }
    }

    static void take(BlockingQueue<Object> queue) {
        try {
            queue.take();
        } catch (InterruptedException e) {
            queue.poll();
            keepInterrupt();
        }
    }

    final void start(Steps... actors) {
        for (Steps actor : actors) {
            if (running()) {
                actor.markStarted();
                actor.release();
            }
        }
    }

    static void join(Steps... actors) {
        try {
            for (Steps actor : actors) {
                if (actor.isStarted()) {
                    actor.startedThread().join();
                }
            }
        } catch (InterruptedException e) {
            keepInterrupt();
        }
    }

    static void unpark(Steps... actors) {
        for (Steps actor : actors) {
            if (actor.isStarted()) {
                actor.permit.set(true);
                LockSupport.unpark(actor.startedThread());
            }
        }
    }

    static void interrupt(Steps... actors) {
        for (Steps actor : actors) {
            if (actor.isStarted()) {
                actor.startedThread().interrupt();
            }
        }
    }

    final void print(Object object, int site, String label) {
        Probe.read(object, number(), site, label);
    }

    /** An `assert`. If it fails, this thread goes no further. */
    final void check(boolean condition, int line) {
        if (!condition && running()) {
            Harness.failAssertion(line);
            while (running()) {
                LockSupport.park();
            }
        }
    }

    private static boolean isInterrupted() {
        return Thread.currentThread().isInterrupted();
    }

    private static void keepInterrupt() {
        Thread.currentThread().interrupt();
    }
}
