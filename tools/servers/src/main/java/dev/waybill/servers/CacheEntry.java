package dev.waybill.servers;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;

/** A server's programs in the user's cache, which all of that user's installations and test runs share. */
record CacheEntry(String name) {

    private static final String COMPLETE = ".complete";

    interface Download {
        void into(Path folder) throws IOException;
    }

    /** The folder of programs, unless it was never fetched or its download was interrupted. */
    Optional<Path> programs() {
        var folder = cache().resolve(name);
        return Files.exists(folder.resolve(COMPLETE)) ? Optional.of(folder.resolve("bin")) : Optional.empty();
    }

    /** Says what it does, and why if it fails, so that the caller can go on to another source. */
    Optional<Path> fetch(String source, Download download) {
        var folder = cache().resolve(name);
        synchronized (CacheEntry.class) {
            try (var lock = FileChannel.open(Files.createDirectories(cache()).resolve(name + ".lock"), CREATE, WRITE)) {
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

    private static Path cache() {
        var cache = variable("XDG_CACHE_HOME")
                .orElseGet(() -> variable("HOME")
                        .orElse(Path.of(System.getProperty("user.home")))
                        .resolve(".cache"))
                .resolve("waybill");
        // RabbitMQ's scripts cannot run from a folder with a space in its path.
        return cache.toString().contains(" ") ? cacheOutsideHome() : cache;
    }

    private static Path cacheOutsideHome() {
        var user = System.getProperty("user.name");
        var cache = Path.of("/var/tmp", "waybill-cache-" + user);
        try {
            if (!Files.getOwner(Files.createDirectories(cache), LinkOption.NOFOLLOW_LINKS)
                    .getName()
                    .equals(user)) {
                throw new IOException("it belongs to another user");
            }
            return cache;
        } catch (IOException e) {
            throw new ServerFailure("Set XDG_CACHE_HOME to a path without spaces. Cannot use " + cache, e);
        }
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of)
                .map(Path::toAbsolutePath);
    }
}
