package dev.waybill.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waybill.servers.Command;
import dev.waybill.servers.Home;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * The classes that a part loads from its libraries, parsed and verified ahead of time for the JVM's class data sharing.
 * A start without one lists its classes, and the archive is then made in the background. All homes of a user share it.
 */
final class ClassArchive {
    private static final Duration LONGEST_MAKING = Duration.ofMinutes(15);
    private static final Duration KEPT = Duration.ofDays(30);

    private final Home home;
    private final String libraries;
    private final Path classList;
    private final Path file;

    ClassArchive(Path cache, Home home, String name, Program program) {
        this.home = home;
        this.libraries = Program.classPathFrom(home.root(), program.othersLibraries());
        this.classList = home.run(name + ".classes");
        var madeFor = String.join("\n", Distribution.java(), Runtime.version().toString(), libraries);
        this.file = cache.resolve(name + "-" + UUID.nameUUIDFromBytes(madeFor.getBytes(UTF_8)) + ".jsa");
    }

    /** The JVM goes on without an archive that is damaged or does not fit its other flags. */
    List<String> jvmFlags() {
        return isMade()
                ? List.of("-XX:SharedArchiveFile=" + file, "-XX:+VerifySharedSpaces")
                : List.of("-XX:DumpLoadedClassList=" + home.root().relativize(classList));
    }

    /** For when the part has started. Returns the process that makes it, unless it is there or being made. */
    Optional<Process> make() {
        if (isMade() || libraries.isEmpty() || Files.notExists(classList)) {
            return Optional.empty();
        }
        try {
            var cache = Files.createDirectories(requireNonNull(file.getParent()));
            deleteOutdatedIn(cache);
            // Empty, it says that somebody is at it.
            Files.createFile(file);
            var command = Command.of(
                    "nice",
                    Distribution.java(),
                    "-Xshare:dump",
                    "-XX:SharedClassListFile=" + classList,
                    "-XX:SharedArchiveFile=" + file);
            command.environment().put("CLASSPATH", libraries);
            return Optional.of(command.directory(home.root().toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.DISCARD)
                    .start());
        } catch (IOException takenOrUnwritable) {
            return Optional.empty();
        }
    }

    private boolean isMade() {
        return file.toFile().length() > 0;
    }

    private static void deleteOutdatedIn(Path cache) throws IOException {
        try (var archives = Files.newDirectoryStream(cache)) {
            for (var archive : archives) {
                var age = Duration.between(Files.getLastModifiedTime(archive).toInstant(), Instant.now());
                if (age.compareTo(Files.size(archive) == 0 ? LONGEST_MAKING : KEPT) > 0) {
                    Files.deleteIfExists(archive);
                }
            }
        }
    }
}
