package dev.waybill.drill.stage;

import dev.waybill.servers.Command;
import dev.waybill.servers.Patience;
import dev.waybill.servers.ScratchHome;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** The servers' data on a file system of its own, in memory, which is filled by shrinking it to what it holds. */
public record Disk(Path folder) {
    private static final String ROOMY = "6g";

    /** Empty unless this user may mount one. Nothing must have been started in the home. */
    static Optional<Disk> under(ScratchHome scratch) {
        Path data = scratch.home().data("");
        if (!data.toFile().mkdirs()
                || !Command.succeeds(
                        Command.of("mount", "-t", "tmpfs", "-o", "mode=755,size=" + ROOMY, "tmpfs", data))) {
            return Optional.empty();
        }
        scratch.beforeDeleting(() -> Command.run(Command.of("umount", "-l", data)));
        return Optional.of(new Disk(data));
    }

    /** A size is refused if the servers have passed it meanwhile. */
    public void fill() {
        File disk = folder.toFile();
        if (!Patience.await(
                Duration.ofSeconds(30), () -> Command.succeeds(resize(disk.getTotalSpace() - disk.getFreeSpace())))) {
            throw new IllegalStateException("The drill could not fill " + folder);
        }
    }

    public void free() {
        Command.run(resize(ROOMY));
    }

    private ProcessBuilder resize(Object size) {
        return Command.of("mount", "-o", "remount,size=" + size, folder);
    }
}
