package dev.waybill.benchmarks.orders;

import dev.waybill.servers.Command;
import java.nio.file.Path;

/** What a JVM holds, in megabytes. */
public record Memory(long resident, long liveHeap) {

    /** It collects the whole heap, so it must not run during a measurement. */
    public static Memory of(long pid) {
        String resident = Command.run(Command.of("ps", "-o", "rss=", "-p", pid));
        String histogram = Command.run(
                Command.of(Path.of(System.getProperty("java.home"), "bin", "jcmd"), pid, "GC.class_histogram"));
        String totalBytes = histogram.substring(histogram.lastIndexOf(' ') + 1);
        return new Memory(Long.parseLong(resident) >> 10, Long.parseLong(totalBytes) >> 20);
    }

    @Override
    public String toString() {
        return resident + " (" + liveHeap + ")";
    }
}
