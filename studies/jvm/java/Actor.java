import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * The life of one of a scenario's threads. A platform thread can be created before time 0 and wait
 * at a gate, so that it cannot inherit the address, and with it the biases, of one that has ended.
 * The fields are private, or they would hide a scenario's names.
 */
abstract class Actor {
    /** What the threads of one run of the scenario share. One that never ends keeps its own. */
    private static final class Round {
        final AtomicInteger unfinished = new AtomicInteger();
        volatile boolean stopped;
    }

    private static final Thread MAIN = Thread.currentThread();
    private static Round currentRound = new Round();

    /** Its number in its group. */
    long id;

    private final Round round = currentRound;
    private int number;
    private Thread thread;
    private boolean isVirtual;
    private boolean isGated;
    private volatile boolean started;
    private volatile boolean released;
    private volatile long address;
    private volatile Usage lastUsage;

    /** The scenario's steps. */
    abstract void run();

    final void enlist(String name, long id, int number, ThreadFactory factory) {
        this.id = id;
        this.number = number;
        isVirtual = factory != Harness.PLATFORM;
        thread = factory.newThread(this::live);
        // Ending and joining lock these two. Once hashed they have no bias, whose revocation would
        // be a safepoint that the scenario did not ask for.
        System.identityHashCode(thread);
        System.identityHashCode(thread.getThreadGroup());
        thread.setName(name);
    }

    final void bringToGate() {
        if (isVirtual) {
            return;
        }
        isGated = true;
        thread.start();
        while (thread.getState() != Thread.State.WAITING) {
            Thread.yield();
        }
    }

    /** From now on, others can join and interrupt it. */
    final void markStarted() {
        started = true;
        round.unfinished.incrementAndGet();
    }

    final void release() {
        released = true;
        if (isGated) {
            LockSupport.unpark(thread);
        } else {
            thread.start();
        }
    }

    private void live() {
        address = isVirtual ? 0 : Probe.addressOf(thread);
        while (!released) {
            LockSupport.park();
        }
        try {
            run();
        } catch (Throwable failure) {
            if (!round.stopped) {
                failure.printStackTrace();
                Runtime.getRuntime().halt(1);
            }
        }
        if (Harness.isTimed) {
            lastUsage = new Usage(isVirtual, isGated);
        }
        if (round.unfinished.decrementAndGet() == 0) {
            wakeMain();
        }
    }

    final Thread thread() {
        return thread;
    }

    /** Of one that is marked as started, but may not have been released yet. */
    final Thread startedThread() {
        while (thread.getState() == Thread.State.NEW) {
            Thread.yield();
        }
        return thread;
    }

    final int number() {
        return number;
    }

    final boolean isVirtual() {
        return isVirtual;
    }

    final boolean isStarted() {
        return started;
    }

    final boolean isStopped() {
        return round.stopped;
    }

    /** The JVM's own address for this thread, which a biased word holds. */
    final long address() {
        return address;
    }

    /** Null until it has ended. */
    final Usage lastUsage() {
        return lastUsage;
    }

    static void wakeMain() {
        LockSupport.unpark(MAIN);
    }

    static boolean allHaveEnded() {
        return currentRound.unfinished.get() == 0;
    }

    /** Makes all loops end. */
    static void stopRound() {
        currentRound.stopped = true;
    }

    static void beginRound() {
        currentRound = new Round();
    }
}
