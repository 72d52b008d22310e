package dev.waybill.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** The folder for what all of one user's installations and test runs share, and can make again. */
public final class UserCache {

    private UserCache() {}

    public static Path folder() {
        var cache = UserFolders.cache().resolve("waybill");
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
}
