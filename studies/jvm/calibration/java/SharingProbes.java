import java.io.File;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;

/** Threads on one core: the JVM must be confined to one. */
final class SharingProbes implements Calibration.Probes {
    private static final int TIMES = 2_000;
    private static final int RING = 8;

    private volatile int wakes;
    private volatile boolean done;
    private volatile Thread turn;

    @Override
    public void round() throws InterruptedException {
        beside(Thread::yield, () -> Calibration.report("yield", yielding()));
        beside(() -> {}, () -> Calibration.report("time_slice", timeSlice()));
        Calibration.report("unpark_queued", unparkIntoQueue());
        Calibration.report("hand_off", handOff());
        reportProtectedSlice();
    }

    /** Runs the probe while another thread repeats `step`. */
    private void beside(Runnable step, Runnable probe) throws InterruptedException {
        done = false;
        Thread other = Calibration.start(() -> {
            while (!done) {
                step.run();
            }
        });
        probe.run();
        done = true;
        other.join();
    }

    private static double yielding() {
        long[] trips = new long[TIMES];
        for (int i = 0; i < TIMES; i++) {
            long start = System.nanoTime();
            Thread.yield();
            trips[i] = System.nanoTime() - start;
        }
        return Calibration.typical(trips) / 2;
    }

    /** The gaps in which this thread does not see the clock are the other's turns. */
    private static double timeSlice() {
        long[] gaps = new long[7];
        long last = System.nanoTime();
        for (int i = 0; i < gaps.length;) {
            long now = System.nanoTime();
            if (now - last > 300_000) {
                gaps[i++] = now - last;
            }
            last = now;
        }
        Arrays.sort(gaps);
        return gaps[gaps.length / 2];
    }

    /** Of threads that are unparked in a row, most have to wait for the waker. */
    private double unparkIntoQueue() throws InterruptedException {
        done = false;
        Thread[] sleepers = new Thread[8];
        Arrays.setAll(sleepers, i -> Calibration.start(this::parkUntilDone));
        LongStream.Builder times = LongStream.builder();
        for (int round = 0; round < 50; round++) {
            LockSupport.parkNanos(100_000); // All go back to sleep.
            for (Thread sleeper : sleepers) {
                int wakesBefore = wakes;
                long start = System.nanoTime();
                LockSupport.unpark(sleeper);
                long time = System.nanoTime() - start;
                if (wakes == wakesBefore) {
                    times.add(time);
                }
            }
        }
        done = true;
        for (Thread sleeper : sleepers) {
            LockSupport.unpark(sleeper);
            sleeper.join();
        }
        return Calibration.typical(times.build().toArray());
    }

    /** Each thread of a ring unparks the next and parks. Of two, one would preempt the other before it could park. */
    private double handOff() {
        Thread[] ring = new Thread[RING];
        long[] laps = new long[TIMES / RING];
        ring[0] = Thread.currentThread();
        for (int i = RING - 1; i > 0; i--) {
            Thread next = ring[(i + 1) % RING];
            ring[i] = Calibration.start(() -> {
                for (int lap = 0; lap < laps.length; lap++) {
                    awaitTurn();
                    passTurn(next);
                }
            });
        }
        for (int lap = 0; lap < laps.length; lap++) {
            long start = System.nanoTime();
            passTurn(ring[1]);
            awaitTurn();
            laps[lap] = System.nanoTime() - start;
        }
        return Calibration.typical(laps) / RING;
    }

    private void awaitTurn() {
        while (turn != Thread.currentThread()) {
            LockSupport.park();
        }
    }

    private void passTurn(Thread next) {
        turn = next;
        LockSupport.unpark(next);
    }

    private void parkUntilDone() {
        while (!done) {
            LockSupport.park();
            wakes++;
        }
    }

    /** Kernels since 6.6 tell. */
    private static void reportProtectedSlice() {
        if (!new File("/proc/self/sched").exists()) {
            return;
        }
        for (String line : OtherLoad.lines("/proc/self/sched")) {
            if (line.startsWith("se.slice ")) {
                Calibration.report("protected_slice", Double.parseDouble(line.split(":")[1]));
            }
        }
    }
}
