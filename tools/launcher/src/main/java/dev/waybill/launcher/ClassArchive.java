package dev.waybill.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waybill.servers.Command;
import dev.waybill.servers.Home;
import dev.waybill.servers.PidFile;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
    private static final String DRAFT = ".draft";
    /** It outlives the command that starts it. Only a whole archive gets its name. */
    private static final String MAKE =
            "nice \"$1\" -Xshare:dump -XX:SharedClassListFile=\"$2\" -XX:SharedArchiveFile=\"$3\" && mv -f \"$3\" \"$4\"";

    private final Home home;
    private final String libraries;
    private final Path classList;
    private final PidFile maker;
    private final Path file;
    private final Path draft;

    ClassArchive(Path cache, Home home, String name, Program program) {
        this.home = home;
        this.libraries = Program.classPathFrom(home.root(), program.othersLibraries());
        this.classList = home.run(name + ".classes");
        this.maker = new PidFile(home, name + ".archiving");
        var madeFor = String.join("\n", Distribution.java(), Runtime.version().toString(), libraries);
        this.file = cache.resolve(name + "-" + UUID.nameUUIDFromBytes(madeFor.getBytes(UTF_8)) + ".jsa");
        this.draft = Path.of(file + DRAFT);
    }

    /** The JVM goes on without an archive that is damaged or does not fit its other flags. */
    List<String> jvmFlags() {
        return Files.exists(file)
                ? List.of("-XX:SharedArchiveFile=" + file, "-XX:+VerifySharedSpaces")
                : List.of("-XX:DumpLoadedClassList=" + home.root().relativize(classList));
    }

    /** For when the part has started. Returns the process that makes it, unless it is there or being made. */
    Optional<Process> make() {
        if (Files.exists(file) || libraries.isEmpty() || Files.notExists(classList) || needsEscaping(home.root())) {
            return Optional.empty();
        }
        try {
            deleteOutdatedIn(Files.createDirectories(requireNonNull(file.getParent())));
            // Whoever creates it makes the archive.
            Files.createFile(draft);
            var listed = Files.copy(classList, Path.of(classList + DRAFT), StandardCopyOption.REPLACE_EXISTING);
            var command = Command.of("sh", "-c", MAKE, "sh", Distribution.java(), listed, draft, file);
            command.environment().put("CLASSPATH", libraries);
            var process = command.directory(home.root().toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.DISCARD)
                    .start();
            maker.record(process.toHandle());
            return Optional.of(process);
        } catch (IOException | ServerFailure takenOrUnwritable) {
            return Optional.empty();
        }
    }

    /** Ends this home's making of it. A later start begins again. */
    void abandon() {
        maker.process().ifPresent(shell -> {
            List<ProcessHandle> children = shell.descendants().toList();
            shell.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
            PrivateFiles.delete(draft);
        });
        maker.delete();
    }

    /** Java 17 silently leaves out the libraries under such a path, and every home would get that archive. */
    private static boolean needsEscaping(Path folder) {
        return folder.toUri().toASCIIString().contains("%");
    }

    private static void deleteOutdatedIn(Path cache) throws IOException {
        try (var archives = Files.newDirectoryStream(cache)) {
            for (var archive : archives) {
                var age = Duration.between(Files.getLastModifiedTime(archive).toInstant(), Instant.now());
                if (age.compareTo(archive.toString().endsWith(DRAFT) ? LONGEST_MAKING : KEPT) > 0) {
                    Files.deleteIfExists(archive);
                }
            }
        }
    }
}
