/** What the kernel has counted for the current thread, which has just ended its steps. */
final class Usage {
    final long endedAt = Harness.now();
    final long cpuTime;
    /** How often it gave up its core of its own accord. */
    final long parks;

    /** The kernel knows only the carriers of virtual threads. */
    Usage(boolean isVirtual, boolean waitedAtGate) {
        cpuTime = isVirtual ? 0 : Work.THREADS.getCurrentThreadCpuTime();
        parks = isVirtual ? 0 : Math.max(0, voluntarySwitches() - (waitedAtGate ? 1 : 0));
    }

    private static long voluntarySwitches() {
        Thread.interrupted(); // A channel would refuse to be read.
        for (String line : OtherLoad.lines("/proc/thread-self/status")) {
            if (line.startsWith("voluntary_ctxt_switches")) {
                return Long.parseLong(line.substring(line.indexOf(':') + 1).trim());
            }
        }
        throw new IllegalStateException("this kernel does not count context switches");
    }
}
