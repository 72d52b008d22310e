package dev.waybill.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;

/** The folder for what all of one user's installations and test runs share, and can make again. */
public final class UserCache {

    private UserCache() {}

    public static Path folder() {
        var cache = variable("XDG_CACHE_HOME")
                .orElseGet(() -> variable("HOME")
                        .orElse(Path.of(System.getProperty("user.home")))
                        .resolve(".cache"))
                .resolve("waybill");
        // RabbitMQ's scripts cannot run from a folder with a space in its path.
        return !cache.toString().contains(" ") && isUsable(cache) ? cache : outsideHome();
    }

    private static boolean isUsable(Path folder) {
        try {
            return Files.isWritable(Files.createDirectories(folder));
        } catch (IOException e) {
            return false;
        }
    }

    private static Path outsideHome() {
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
            throw new ServerFailure("Set XDG_CACHE_HOME to a writable folder without spaces. Cannot use " + cache, e);
        }
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of)
                .map(Path::toAbsolutePath);
    }
}
