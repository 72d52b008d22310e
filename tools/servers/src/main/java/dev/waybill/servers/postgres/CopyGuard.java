package dev.waybill.servers.postgres;

import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;

/**
 * Tells a folder from a copy of it. A copy can keep every byte and every time of a file but one: when its inode last
 * changed. So one file is left alone, and another says when that was.
 */
final class CopyGuard {
    private final Path untouched;
    private final Path note;

    CopyGuard(Path folder) {
        this.untouched = folder.resolve("waybill.original");
        this.note = folder.resolve("waybill.original-since");
    }

    /** False for a folder that was never marked. */
    boolean showsACopy() {
        try {
            return Files.exists(note) && !Files.readString(note).equals(changedAt());
        } catch (IOException e) {
            throw new ServerFailure("Cannot read " + note, e);
        }
    }

    boolean isMarked() {
        return Files.exists(note);
    }

    /** From now on, this folder is the original. */
    void mark() {
        PostgresAccount.give(PrivateFiles.write(untouched, ""));
        try {
            PostgresAccount.give(PrivateFiles.write(note, changedAt()));
        } catch (IOException e) {
            throw new ServerFailure("Cannot read " + untouched, e);
        }
    }

    /** In whole seconds, which every file system keeps. */
    private String changedAt() throws IOException {
        return Files.exists(untouched)
                ? String.valueOf(((FileTime) Files.getAttribute(untouched, "unix:ctime"))
                        .toInstant()
                        .getEpochSecond())
                : "";
    }
}
