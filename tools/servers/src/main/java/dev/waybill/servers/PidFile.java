package dev.waybill.servers;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * Remembers a process across runs of the launcher. The system reuses process ids, so the start time is kept beside the
 * id, and a process counts as ours only if both match.
 */
public final class PidFile {

    private static final Path BOOT_ID = Path.of("/proc/sys/kernel/random/boot_id");
    /** Among the fields of {@code /proc/PID/stat} that follow the program's name. */
    private static final int START_TICKS = 19;

    private final Path pid;
    private final Path started;

    public PidFile(Home home, String name) {
        this.pid = home.run(name + ".pid");
        this.started = home.run(name + ".started");
    }

    public void record(ProcessHandle process) {
        PrivateFiles.write(started, startOf(process).orElse("ended") + "\n");
        PrivateFiles.write(pid, process.pid() + "\n");
    }

    /** The recorded process, if it still runs. An empty, damaged or stale file names none. */
    public Optional<ProcessHandle> process() {
        try {
            var start = Optional.of(Files.readString(started).strip());
            return ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))
                    .filter(process -> startOf(process).equals(start))
                    .filter(PidFile::isRunning);
        } catch (IOException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    public void delete() {
        PrivateFiles.delete(pid);
        PrivateFiles.delete(started);
    }

    /** A process that has ended stays "alive" until its parent collects it, but no longer has a program. */
    static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    /** Linux derives a start instant from the present time, so setting the clock changes it. Ticks since boot stay. */
    private static Optional<String> startOf(ProcessHandle process) {
        if (Files.notExists(BOOT_ID)) {
            return process.info().startInstant().map(Instant::toString);
        }
        try {
            var stat = String.join(
                    " ", Files.readAllLines(Path.of("/proc/" + process.pid() + "/stat"), StandardCharsets.ISO_8859_1));
            var ticks = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1)[START_TICKS];
            return Optional.of(Files.readAllLines(BOOT_ID).get(0) + " " + ticks);
        } catch (IOException ended) {
            return Optional.empty();
        }
    }
}
