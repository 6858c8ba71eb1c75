import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.concurrent.atomic.AtomicLongArray;

/** Single instructions, a cache line's trip between two cores, and interrupts. */
final class MemoryProbes implements Calibration.Probes {
    private static final int TIMES = 20_000;
    private static final int WORD = 16; // in the middle of an array that fills its cache line
    private static final MethodHandle ON_SPIN_WAIT = findOnSpinWait();

    @Override
    public void round() throws InterruptedException {
        Calibration.report("cas", cas(new AtomicLongArray(2 * WORD)));
        Calibration.report("line_hand_off", lineHandOff());
        reportInterrupts();
        if (ON_SPIN_WAIT != null) {
            Calibration.report("pause", pause());
        }
    }

    private static double cas(AtomicLongArray line) {
        long start = System.nanoTime();
        for (int i = 0; i < TIMES; i++) {
            line.compareAndSet(WORD, i, i + 1);
        }
        return (double) (System.nanoTime() - start) / TIMES;
    }

    /** Two threads take turns, each trying a CAS until the other's has succeeded. */
    private static double lineHandOff() throws InterruptedException {
        AtomicLongArray line = new AtomicLongArray(2 * WORD);
        long[] batches = new long[50];
        int turns = 100;
        Thread other = Calibration.start(() -> takeTurns(line, 1, batches.length * turns));
        for (int i = 0; i < batches.length; i++) {
            long start = System.nanoTime();
            takeTurns(line, 0, turns);
            batches[i] = System.nanoTime() - start;
        }
        other.join();
        return Calibration.typical(batches) / (2 * turns);
    }

    private static void takeTurns(AtomicLongArray line, int side, int turns) {
        for (int i = 0; i < turns; i++) {
            for (int tries = 1; !line.compareAndSet(WORD, side, 1 - side); tries++) {
                if (tries % 4096 == 0) {
                    Thread.yield(); // The two may be on one core.
                }
            }
        }
    }

    /** They show as gaps between readings of the clock. A longer gap is another process's turn. */
    private static void reportInterrupts() {
        long span = 20_000_000;
        long count = 0;
        long lost = 0;
        for (long last = System.nanoTime(), end = last + span; last < end;) {
            long gap = System.nanoTime() - last;
            last += gap;
            if (gap > 2_000 && gap < 200_000) {
                count++;
                lost += gap;
            }
        }
        if (count != 0) {
            Calibration.report("interrupt", (double) lost / count);
            Calibration.report("interrupt_interval", (double) span / count);
        }
    }

    private static double pause() {
        long start = System.nanoTime();
        try {
            for (int i = 0; i < TIMES; i++) {
                ON_SPIN_WAIT.invokeExact();
            }
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
        return (double) (System.nanoTime() - start) / TIMES;
    }

    /** Null on JDK 8, where Java code cannot ask for a PAUSE. */
    private static MethodHandle findOnSpinWait() {
        try {
            return MethodHandles.lookup().findStatic(Thread.class, "onSpinWait", MethodType.methodType(void.class));
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }
}
