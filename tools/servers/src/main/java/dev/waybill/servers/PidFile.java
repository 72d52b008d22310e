package dev.waybill.servers;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Remembers a process across runs of the launcher. The system reuses process ids, so the start time is kept beside the
 * id, and a process counts as ours only if both match.
 */
public final class PidFile {

    private static final Path BOOT_ID = Path.of("/proc/sys/kernel/random/boot_id");

    // Among the fields of /proc/PID/stat that follow the program's name.
    private static final int STATE = 0;
    private static final int FLAGS = 6;
    private static final int START_TICKS = 19;

    /** The kernel's {@code PF_EXITING}. */
    private static final long EXITING = 0x4;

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

    boolean exists() {
        return Files.exists(pid);
    }

    /**
     * A process that has ended stays "alive" until its parent collects it. It has no program then, but neither has one
     * at the instant when a wrapper hands over, so Linux is asked for the state itself.
     */
    static boolean isRunning(ProcessHandle process) {
        if (Files.notExists(BOOT_ID)) {
            return process.isAlive() && process.info().command().isPresent();
        }
        return process.isAlive()
                && statOf(process)
                        .filter(stat -> !stat.get(STATE).equals("Z"))
                        .filter(stat -> (Long.parseLong(stat.get(FLAGS)) & EXITING) == 0)
                        .isPresent();
    }

    /** Linux derives a start instant from the present time, so setting the clock changes it. Ticks since boot stay. */
    private static Optional<String> startOf(ProcessHandle process) {
        if (Files.notExists(BOOT_ID)) {
            return process.info().startInstant().map(Instant::toString);
        }
        return statOf(process).flatMap(stat -> read(BOOT_ID).map(boot -> boot + " " + stat.get(START_TICKS)));
    }

    private static Optional<List<String>> statOf(ProcessHandle process) {
        return read(Path.of("/proc/" + process.pid() + "/stat"))
                .map(stat -> List.of(stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1)));
    }

    private static Optional<String> read(Path file) {
        try {
            return Optional.of(String.join(" ", Files.readAllLines(file, StandardCharsets.ISO_8859_1)));
        } catch (IOException ended) {
            return Optional.empty();
        }
    }
}
