package dev.waybill.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/**
 * Remembers a process across runs of the launcher. The system reuses process ids, so the start time is kept beside the
 * id, and a process counts as ours only if both match.
 */
public final class PidFile {

    // Start times are derived from the boot time, which moves a little when the clock is corrected.
    private static final Duration CLOCK_SLACK = Duration.ofSeconds(2);

    private final Path pid;
    private final Path started;

    public PidFile(Home home, String name) {
        this.pid = home.run(name + ".pid");
        this.started = home.run(name + ".started");
    }

    public void record(ProcessHandle process) {
        PrivateFiles.write(started, process.info().startInstant().orElse(Instant.EPOCH) + "\n");
        PrivateFiles.write(pid, process.pid() + "\n");
    }

    /** The recorded process, if it still runs. An empty, damaged or stale file names none. */
    public Optional<ProcessHandle> process() {
        try {
            var start = Instant.parse(Files.readString(started).strip());
            return ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))
                    .filter(process -> startedAt(process, start))
                    .filter(PidFile::isRunning);
        } catch (IOException | NumberFormatException | DateTimeParseException e) {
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

    private static boolean startedAt(ProcessHandle process, Instant recorded) {
        return process.info()
                .startInstant()
                .filter(start -> Duration.between(start, recorded).abs().compareTo(CLOCK_SLACK) <= 0)
                .isPresent();
    }
}
