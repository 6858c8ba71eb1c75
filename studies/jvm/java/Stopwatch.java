import java.util.Locale;

/**
 * Times a scenario in rounds, each with fresh threads and objects. The first are cut short and not
 * counted: they have each thread's method compiled as a whole, and not by on-stack replacement.
 * A counted round prints lines of "figure NAME VALUE".
 */
final class Stopwatch {
    private static final int WARM_UP_ROUNDS = 20;
    private static final long TIME_TO_STOP = 200 * Harness.MS;

    private final long latestEnd;
    private final boolean mustEnd;
    private final long effort;
    private final StringBuilder out = new StringBuilder();
    private long phaseEnd;
    /** Null while it warms up. */
    private OtherLoad otherLoad;

    /** It warms up for `effort`, and then counts rounds for as long again. */
    Stopwatch(long warmup, long latestEnd, boolean mustEnd, long effort) {
        this.latestEnd = latestEnd;
        this.mustEnd = mustEnd;
        this.effort = effort;
        Harness.isTimed = true;
        Harness.warmup = warmup;
        for (int i = 0; i < 10; i++) {
            Work.nanosPerStep();
        }
        phaseEnd = System.nanoTime() + effort;
    }

    /** Exits after the last round. */
    void timeRound() {
        Harness.stepsPerNano = 1 / Work.nanosPerStep();
        for (Actor actor : Harness.ACTORS) {
            if (actor.isStarted()) {
                actor.bringToGate();
            }
        }
        if (otherLoad == null) {
            warmUp();
        } else {
            count();
        }
        Harness.ACTORS.clear();
        Actor.beginRound();
        if (System.nanoTime() < phaseEnd) {
            return;
        }
        if (otherLoad != null) {
            report("other_load", otherLoad.cores());
            Harness.exit(out, "finished", 0);
        }
        otherLoad = new OtherLoad();
        phaseEnd = System.nanoTime() + effort;
    }

    private void warmUp() {
        Harness.startClock();
        Harness.waitUntil(Math.min(latestEnd, effort / WARM_UP_ROUNDS));
        new Reading();
        stopAll();
    }

    private void count() {
        Reading first = new Reading();
        Harness.startClock();
        if (Harness.warmup == 0) {
            first.moment = 0;
        } else {
            Harness.waitUntil(Harness.warmup);
            first = new Reading();
        }
        Harness.waitUntil(latestEnd);
        Reading last = new Reading();
        if (mustEnd && !Actor.allHaveEnded() && Harness.FAILED_LINE.get() == 0) {
            Harness.exit("", "hung", 0);
        }
        stopAll();

        double window = last.moment - first.moment;
        report("elapsed", last.moment);
        report("throughput", (last.acquisitions - first.acquisitions) * 1e9 / window);
        report("busy_cores", (last.cpuTime - first.cpuTime) / window);
        report("parks", parksPerAcquisition());
        for (int which = 0; which < Harness.latencyCount; which++) {
            report("latency" + which, meanLatency(which));
        }
    }

    /** A thread that waits for a permit cannot be stopped, and is left behind. */
    private static void stopAll() {
        if (Harness.FAILED_LINE.get() != 0) {
            Harness.exit("", "failed", Harness.FAILED_LINE.get());
        }
        Actor.stopRound();
        for (long end = Harness.now() + TIME_TO_STOP; !Actor.allHaveEnded() && Harness.now() < end;) {
            Harness.ACTORS.forEach(actor -> actor.thread().interrupt());
            Harness.waitUntil(Harness.now() + 10 * Harness.MS);
        }
    }

    private static double parksPerAcquisition() {
        double parks = 0;
        long acquisitions = 0;
        for (Steps actor : Harness.ACTORS) {
            if (actor.lastUsage() != null) {
                parks += actor.lastUsage().parks;
                acquisitions += actor.acquisitions();
            }
        }
        return parks / acquisitions;
    }

    private static double meanLatency(int which) {
        double sum = Harness.ACTORS.stream().mapToDouble(actor -> actor.latencySum(which)).sum();
        return sum / Harness.ACTORS.stream().mapToLong(actor -> actor.latencySamples(which)).sum();
    }

    private void report(String name, double value) {
        if (Double.isFinite(value)) {
            out.append(String.format(Locale.ROOT, "figure %s %.6f\n", name, value));
        }
    }

    /** The totals so far; once all threads have ended, as of that moment. */
    private static final class Reading {
        long moment;
        long acquisitions;
        long cpuTime = cpuTimeOfCarriers();

        Reading() {
            boolean ended = Actor.allHaveEnded();
            moment = ended ? 0 : Harness.now();
            for (Steps actor : Harness.ACTORS) {
                acquisitions += actor.acquisitions();
                if (ended && actor.lastUsage() != null) {
                    moment = Math.max(moment, actor.lastUsage().endedAt);
                }
            }
            for (Steps actor : Harness.ACTORS) {
                long live = actor.isVirtual() ? 0 : cpuTimeOf(actor.thread());
                cpuTime += actor.lastUsage() == null ? live : actor.lastUsage().cpuTime;
            }
        }

        private static long cpuTimeOfCarriers() {
            ThreadGroup root = Thread.currentThread().getThreadGroup().getParent();
            Thread[] threads = new Thread[root.activeCount()];
            long sum = 0;
            for (int i = root.enumerate(threads) - 1; i >= 0; i--) {
                sum += threads[i].getClass().getName().endsWith("CarrierThread") ? cpuTimeOf(threads[i]) : 0;
            }
            return sum;
        }

        private static long cpuTimeOf(Thread thread) {
            return Math.max(0, Work.THREADS.getThreadCpuTime(thread.getId()));
        }
    }
}
