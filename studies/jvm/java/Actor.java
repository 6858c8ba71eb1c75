// Part of a program written by locksim.
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * One of a scenario's threads. All are created before time 0 and wait at a gate, so that none can
 * inherit the address, and with it the biases, of one that has ended.
 */
final class Actor extends Thread {
    interface Body {
        void run(long id) throws InterruptedException;
    }

    /** In the order that locksim numbers them. */
    static final List<Actor> ALL = new ArrayList<>();

    final int number = ALL.size();
    private final long id;
    private final Body body;
    private volatile boolean atGate;
    private volatile boolean released;

    /** The JVM's own address for this thread, which a biased word holds. */
    volatile long address;
    /** The longest that it overslept, in nanoseconds. */
    volatile long lateness;

    Actor(String name, long id, Body body) {
        super(name);
        this.id = id;
        this.body = body;
        ALL.add(this);
        // Ending and joining lock these two. Once hashed they have no bias, whose revocation would
        // be a safepoint that the scenario did not ask for.
        System.identityHashCode(this);
        System.identityHashCode(getThreadGroup());
    }

    void bringToGate() {
        start();
        while (!atGate) {
            Thread.yield();
        }
    }

    void release() {
        released = true;
        LockSupport.unpark(this);
    }

    boolean isReleased() {
        return released;
    }

    @Override
    public void run() {
        address = Probe.addressOf(this);
        atGate = true;
        while (!released) {
            LockSupport.park();
        }
        try {
            body.run(id);
        } catch (Throwable failure) {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }
}
