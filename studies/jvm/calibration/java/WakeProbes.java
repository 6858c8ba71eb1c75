import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Unparks a thread that finds a core about to halt, just halted or long idle, or none at all. */
final class WakeProbes implements Calibration.Probes {
    private static final long HALTED = 20_000;
    private static final long DEEP_IDLE_AFTER = 1_000_000;

    private final Sleeper sleeper = new Sleeper();
    private volatile boolean coresWantedBusy;

    @Override
    public void round() throws InterruptedException {
        // Wake-ups are quicker until the kernel's averages have caught up with a change of load.
        sleeper.wake(500, HALTED, HALTED);
        List<Sleeper.Wake> wakes = sleeper.wake(1500, HALTED, HALTED);
        Sleeper.report("wake_idle", wakes, Sleeper.Wake::tookAnotherCore, wake -> wake.latency);
        Sleeper.report("unpark_idle", wakes, Sleeper.Wake::tookAnotherCore, wake -> wake.inWaker);
        double unparkHalted = Calibration.typical(wakes.stream().mapToLong(wake -> wake.inWaker).toArray());
        reportHalting(sleeper.wake(500, 0, HALTED), unparkHalted);

        wakes = sleeper.wake(15, DEEP_IDLE_AFTER, DEEP_IDLE_AFTER);
        Sleeper.report("wake_deep_idle", wakes, Sleeper.Wake::tookAnotherCore, wake -> wake.latency);

        wakes = onBusyCores();
        Sleeper.report("wake_busy", wakes, Sleeper.Wake::tookAnotherCore, wake -> wake.latency);
        Sleeper.report("unpark_busy", wakes, Sleeper.Wake::tookAnotherCore, wake -> wake.inWaker);
    }

    /** A waker gets off lightly until the core has halted, so the share that did tells how long that takes. */
    private static void reportHalting(List<Sleeper.Wake> wakes, double unparkHalted) {
        Predicate<Sleeper.Wake> early = wake -> wake.inWaker < unparkHalted / 2;
        double halting = (double) HALTED * wakes.stream().filter(early).count() / wakes.size();
        Calibration.report("halting", halting);
        Sleeper.report("park_to_early_wake", wakes, early.and(wake -> wake.delay > halting / 2),
                wake -> wake.delay + wake.latency);
    }

    private List<Sleeper.Wake> onBusyCores() throws InterruptedException {
        coresWantedBusy = true;
        List<Thread> hogs = new ArrayList<>();
        while (hogs.size() < Runtime.getRuntime().availableProcessors() - 1) {
            hogs.add(Calibration.start(() -> {
                while (coresWantedBusy) {
                }
            }));
        }
        Calibration.busyUntil(System.nanoTime() + 1_000_000);
        List<Sleeper.Wake> wakes = sleeper.wake(20, 5 * HALTED, 5 * HALTED);
        coresWantedBusy = false;
        for (Thread hog : hogs) {
            hog.join();
        }
        return wakes;
    }
}
