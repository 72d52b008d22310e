package dev.waybill.launcher;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ServerFailure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A packaged jar, unpacked to run. It starts faster so, and a rebuild cannot change it under a running process.
 *
 * @param paths others' libraries, then the folder of its classes, then Waybill's own libraries
 */
record Program(String mainClass, List<Path> paths) {

    private static final String LIBRARIES = "BOOT-INF/lib/";
    private static final String CLASSES = "BOOT-INF/classes/";
    private static final String BOOT_LOADER_SERVICE = "META-INF/services/java.nio.file.spi.FileSystemProvider";

    /** Deleted first and written last, so that it is there only beside a whole program. */
    private static final String INDEX = "index";
    /** The JVM uses a {@link ClassArchive} only with libraries as old as those that it was made from. */
    private static final FileTime ALWAYS_THE_SAME = FileTime.from(Instant.parse("2020-01-01T00:00:00Z"));

    static Optional<Program> unpackedIn(Path folder) {
        try {
            var index = Files.readString(folder.resolve(INDEX)).split("\n", 2);
            return Optional.of(new Program(
                    index[0],
                    Stream.of(index[1].split(File.pathSeparator, -1))
                            .map(Path::of)
                            .toList()));
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    static Program unpack(Path file, Path folder) {
        try (var jar = new JarFile(file.toFile(), false)) {
            var classes = folder.resolve("classes");
            var manifest = jar.getManifest().getMainAttributes();
            var ownEnding = "-" + manifest.getValue("Implementation-Version") + ".jar";
            var paths = new ArrayList<Path>();
            var own = new ArrayList<>(List.of(classes));
            PrivateFiles.delete(folder.resolve(INDEX));
            PrivateFiles.delete(folder);
            for (var entry : jar.stream().filter(it -> !it.isDirectory()).toList()) {
                var name = entry.getName();
                if (name.startsWith(LIBRARIES)) {
                    var library = Files.setLastModifiedTime(copy(jar, entry, folder.resolve(name)), ALWAYS_THE_SAME);
                    (name.endsWith(ownEnding) ? own : paths).add(library);
                } else if (name.startsWith(CLASSES)) {
                    copy(jar, entry, classes.resolve(name.substring(CLASSES.length())));
                } else if (name.startsWith("META-INF/") && !name.equals(BOOT_LOADER_SERVICE)) {
                    copy(jar, entry, classes.resolve(name));
                }
            }
            paths.addAll(own);
            var program = new Program(manifest.getValue("Start-Class"), paths);
            PrivateFiles.write(folder.resolve(INDEX), program.mainClass() + "\n" + classPathOf(paths));
            return program;
        } catch (IOException e) {
            throw new ServerFailure("Cannot unpack " + file, e);
        }
    }

    Program with(List<Path> more) {
        return new Program(
                mainClass, Stream.concat(paths.stream(), more.stream()).toList());
    }

    /** Those that a rebuild leaves as they are. */
    List<Path> othersLibraries() {
        return paths.stream().takeWhile(Files::isRegularFile).toList();
    }

    /** With relative paths for what is in that folder, so that it is the same in every home. */
    static String classPathFrom(Path folder, List<Path> paths) {
        return classPathOf(paths.stream()
                .map(path -> path.startsWith(folder) ? folder.relativize(path) : path)
                .toList());
    }

    private static String classPathOf(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(joining(File.pathSeparator));
    }

    private static Path copy(ZipFile jar, ZipEntry entry, Path target) throws IOException {
        Files.createDirectories(requireNonNull(target.getParent()));
        try (var content = jar.getInputStream(entry)) {
            Files.copy(content, target);
        }
        return target;
    }
}
