import java.lang.management.ManagementFactory;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;

/** Runs a scenario once, for its headers and for how it ends. */
final class Observer {
    private static final long WATCH_MILLIS = 300;

    private Observer() {}

    /** Loads and links what the steps use, so that none is slow or takes a lock the first time. */
    static void prepare(Class<?> scenario, int headerCapacity) {
        scenario.getDeclaredClasses();
        Probe.reset(1);
        Object scratch = Harness.allocate(Object.class, 1)[0];
        synchronized (scratch) {
            Probe.read(scratch, 0, 0, "");
            Steps.waitOn(scratch, 1);
        }
        Draw.from(Harness.allocateArrays(int.class, 0, 1));
        LockSupport.parkNanos(Draw.exp(1) + Draw.lognormal(1, 1));
        Probe.reset(headerCapacity);
        for (Actor actor : Harness.ACTORS) {
            actor.bringToGate();
        }
    }

    /** The first virtual thread, and the first that sleeps, each start a scheduler. */
    static void prepareCarriers(ThreadFactory virtual) throws InterruptedException {
        Thread first = virtual.newThread(() -> LockSupport.parkNanos(Harness.MS));
        first.start();
        first.join();
    }

    /** Waits for the threads, at most until the given moment; then prints the results and exits. */
    static void finish(long latest) throws InterruptedException {
        Harness.waitUntil(latest);
        int failedLine = Harness.FAILED_LINE.get();
        boolean ended = Actor.allHaveEnded();
        StringBuilder out = new StringBuilder();
        Probe.report(out);
        for (Steps actor : Harness.ACTORS) {
            if (!actor.isVirtual()) {
                out.append(String.format("thread %s %x %s\n", actor.number(), actor.address(), actor.lateness()));
            }
        }
        Harness.exit(out, failedLine != 0 ? "failed" : ended ? "finished" : isStuck() ? "hung" : "running", failedLine);
    }

    /** Some threads wait for each other, or all of them stand still with no timer to wake one. */
    private static boolean isStuck() throws InterruptedException {
        long before = progress();
        if (hasTimer()) {
            return hasCycle();
        }
        Thread.sleep(WATCH_MILLIS);
        boolean movesOn = progress() != before || hasTimer() || Actor.allHaveEnded() || Harness.FAILED_LINE.get() != 0;
        return !movesOn || hasCycle();
    }

    private static long progress() {
        return Harness.ACTORS.stream().mapToLong(Steps::progress).sum();
    }

    private static boolean hasTimer() {
        return Harness.ACTORS.stream().anyMatch(
                actor -> actor.isStarted() && actor.startedThread().getState() == Thread.State.TIMED_WAITING);
    }

    private static boolean hasCycle() {
        return ManagementFactory.getThreadMXBean().findDeadlockedThreads() != null;
    }
}
