package dev.waybill.servers;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.Objects;

/** Files and folders that only their owner may read. */
public final class PrivateFiles {

    private PrivateFiles() {}

    public static Path createFolder(Path folder) {
        try {
            Files.createDirectories(folder);
            return Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        } catch (IOException e) {
            throw new ServerFailure("Cannot create " + folder, e);
        }
    }

    /** A crash leaves the old text or the new one, never a part. */
    public static Path write(Path file, String text) {
        try {
            var folder = Files.createDirectories(Objects.requireNonNull(file.getParent()));
            var draft = Files.createTempFile(folder, ".draft", "");
            try {
                return Files.move(Files.writeString(draft, text, WRITE, SYNC), file, ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new ServerFailure("Cannot write " + file, e);
        }
    }

    /** Deletes a file, or a folder with all that is in it. Links are not followed. */
    public static void delete(Path path) {
        if (Files.notExists(path)) {
            return;
        }
        try (var tree = Files.walk(path)) {
            for (var each : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(each);
            }
        } catch (IOException e) {
            throw new ServerFailure("Cannot delete " + path, e);
        }
    }
}
