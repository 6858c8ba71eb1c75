import java.util.concurrent.locks.LockSupport;

/** Needs biased locking on from the start, and the thresholds of bulk operations out of reach. */
final class BiasProbes implements Calibration.Probes {
    private enum Owner { PARKED, RUNNING, EXITED }

    private volatile boolean biased;
    private volatile boolean done;

    @Override
    public void round() throws InterruptedException {
        Calibration.report("biased_lock", LockProbes.synchronizedCost(new Object()));
        Calibration.report("revoke_parked", revocation(Owner.PARKED));
        Calibration.report("revoke_running", revocation(Owner.RUNNING));
        Calibration.report("revoke_exited", revocation(Owner.EXITED));
    }

    private double revocation(Owner state) throws InterruptedException {
        Object[] locks = new Object[100];
        biased = false;
        done = false;
        Thread owner = Calibration.start(() -> own(locks, state));
        while (!biased) {
            Thread.sleep(1);
        }
        Thread.sleep(1);
        long[] times = new long[locks.length];
        for (int i = 0; i < locks.length; i++) {
            long start = System.nanoTime();
            synchronized (locks[i]) {
                times[i] = System.nanoTime() - start;
            }
            Calibration.busyUntil(System.nanoTime() + 50_000); // All get back to what they were doing.
        }
        done = true;
        LockSupport.unpark(owner);
        owner.join();
        return Calibration.typical(times);
    }

    private void own(Object[] locks, Owner state) {
        for (int i = 0; i < locks.length; i++) {
            locks[i] = new Object();
            synchronized (locks[i]) {
                Work.sink = i;
            }
        }
        biased = true;
        while (state != Owner.EXITED && !done) {
            if (state == Owner.PARKED) {
                LockSupport.park();
            }
        }
    }
}
