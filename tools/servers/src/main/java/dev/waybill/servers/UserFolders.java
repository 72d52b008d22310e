package dev.waybill.servers;

import java.nio.file.Path;
import java.util.Optional;

/** Where the XDG Base Directory Specification puts a user's files. */
public final class UserFolders {

    private UserFolders() {}

    public static Path data() {
        return variable("XDG_DATA_HOME").orElseGet(() -> home().resolve(".local/share"));
    }

    static Path cache() {
        return variable("XDG_CACHE_HOME").orElseGet(() -> home().resolve(".cache"));
    }

    private static Path home() {
        return variable("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of)
                .map(Path::toAbsolutePath);
    }
}
