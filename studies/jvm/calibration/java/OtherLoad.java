import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** How many cores' worth of time has gone to other processes, or other guests, since it was made. */
final class OtherLoad {
    private static final double NANOS_PER_TICK = 1e7;

    private final long start = System.nanoTime();
    private final List<String> before = lines("/proc/stat");
    private final long ownBefore = ownTicks();

    double cores() {
        List<String> after = lines("/proc/stat");
        long ticks = idleTicks(after) - idleTicks(before) + ownTicks() - ownBefore;
        long cores = after.stream().filter(line -> line.matches("cpu\\d.*")).count();
        return Math.max(0, cores - ticks * NANOS_PER_TICK / (System.nanoTime() - start));
    }

    private static long idleTicks(List<String> stat) {
        String[] fields = stat.get(0).split(" +");
        return Long.parseLong(fields[4]) + Long.parseLong(fields[5]);
    }

    private static long ownTicks() {
        String stat = lines("/proc/self/stat").get(0);
        String[] fields = stat.substring(stat.lastIndexOf(')')).split(" ");
        return Long.parseLong(fields[12]) + Long.parseLong(fields[13]);
    }

    static List<String> lines(String path) {
        try {
            return Files.readAllLines(Paths.get(path));
        } catch (IOException e) {
            throw new java.io.UncheckedIOException(e);
        }
    }
}
