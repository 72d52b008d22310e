package dev.waybill.servers;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A server's programs in the user's cache, which all of that user's installations and test runs share. */
public record CacheEntry(String name) {

    private static final String COMPLETE = ".complete";

    public interface Download {
        void into(Path folder) throws IOException;
    }

    /** The folder of programs, unless it was never fetched or its download was interrupted. */
    public Optional<Path> programs() {
        var folder = UserCache.folder().resolve(name);
        return Files.exists(folder.resolve(COMPLETE)) ? Optional.of(folder.resolve("bin")) : Optional.empty();
    }

    /** Says what it does, and why if it fails, so that the caller can go on to another source. */
    public Optional<Path> fetch(String source, Download download) {
        var folder = UserCache.folder().resolve(name);
        synchronized (CacheEntry.class) {
            try (var lock = FileChannel.open(UserCache.folder().resolve(name + ".lock"), CREATE, WRITE)) {
                lock.lock();
                if (programs().isEmpty()) {
                    System.out.printf("Fetching %s from %s into %s (only this once)%n", name, source, folder);
                    PrivateFiles.delete(folder);
                    download.into(folder);
                    Files.createFile(folder.resolve(COMPLETE));
                }
            } catch (IOException | ServerFailure e) {
                System.out.printf("Could not fetch %s from %s: %s%n", name, source, e.getMessage());
            }
        }
        return programs();
    }
}
