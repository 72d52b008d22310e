package dev.waybill.launcher.supervisor;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Moves the text of a log that has reached the limit to {@code NAME.log.1}, and older text one number up. The file is
 * emptied in place, because its process keeps it open and appends.
 *
 * @param limit in bytes. Of a log that has outgrown twice that, only so much of its end is kept.
 */
record LogRotation(long limit, int olderFiles) {

    static final LogRotation USUAL = new LogRotation(10L * 1024 * 1024, 3);

    void applyTo(Path folder) {
        try (var logs = Files.newDirectoryStream(folder, "*.log")) {
            for (var log : logs) {
                if (log.toFile().length() >= limit) {
                    rotate(log);
                }
            }
        } catch (IOException e) {
            throw new ServerFailure("Cannot rotate the logs in " + folder, e);
        }
    }

    /** The copy comes first, so that nothing is given up when it does not fit. */
    private void rotate(Path log) throws IOException {
        var copy = numbered(log, 0);
        try {
            moveText(log, copy);
        } catch (IOException e) {
            Files.deleteIfExists(copy);
            throw e;
        }
        for (int number = olderFiles; number > 0; number--) {
            if (Files.exists(numbered(log, number - 1))) {
                Files.move(numbered(log, number - 1), numbered(log, number), ATOMIC_MOVE);
            }
        }
    }

    private void moveText(Path log, Path copy) throws IOException {
        try (var from = FileChannel.open(log, READ, WRITE);
                var to = FileChannel.open(copy, CREATE, WRITE, TRUNCATE_EXISTING)) {
            long start = Math.max(0, from.size() - 2 * limit);
            long end = start + 2 * limit;
            // The size is asked anew each time, to take along what is appended meanwhile.
            for (long at = start; at < Math.min(end, from.size()); ) {
                at += from.transferTo(at, end - at, to);
            }
            from.truncate(0);
        }
    }

    private static Path numbered(Path log, int number) {
        return log.resolveSibling(log.getFileName() + "." + number);
    }
}
