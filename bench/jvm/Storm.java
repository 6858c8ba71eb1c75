import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/**
 * The real side of bench/storm.yaml: one thread biases many objects and then sleeps, and another
 * locks each in turn, with 20 us of work between. Prints the nanoseconds that the second loses.
 */
public final class Storm {
    private static final int OBJECTS = 1000;
    private static final double WORK_NANOS = 20_000;

    public static void main(String[] args) throws InterruptedException {
        long[] pauses = new long[9];
        for (int i = 0; i < pauses.length; i++) {
            pauses[i] = storm();
        }
        Arrays.sort(pauses);
        System.out.println(pauses[pauses.length / 2]);
    }

    private static long storm() throws InterruptedException {
        Object[] objects = new Object[OBJECTS];
        Arrays.setAll(objects, i -> new Object());
        CountDownLatch biased = new CountDownLatch(1);
        Thread owner = new Thread(() -> {
            lockEach(objects, 0);
            biased.countDown();
            while (!Thread.interrupted()) {
                LockSupport.park();
            }
        });
        owner.start();
        biased.await();
        Thread.sleep(1);
        int steps = (int) (WORK_NANOS / Work.nanosPerStep());
        long pause = lockEach(objects, steps) - lockEach(objects, steps);
        owner.interrupt();
        owner.join();
        return pause;
    }

    private static long lockEach(Object[] objects, int steps) {
        long start = System.nanoTime();
        for (Object object : objects) {
            synchronized (object) {
                Work.sink = Work.steps(1, steps);
            }
        }
        return System.nanoTime() - start;
    }
}
