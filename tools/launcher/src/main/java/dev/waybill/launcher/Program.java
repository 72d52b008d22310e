package dev.waybill.launcher;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ServerFailure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A packaged jar, unpacked to run. It starts faster so, and a rebuild cannot change it under a running process.
 * Other people's libraries go to the user's cache, where they outlast rebuilds, and Waybill's own code to the home.
 *
 * @param own what follows the libraries on the class path
 */
record Program(String mainClass, Libraries libraries, List<Path> own) {

    private static final String LIBRARIES = "BOOT-INF/lib/";
    private static final String CLASSES = "BOOT-INF/classes/";
    private static final String BOOT_LOADER_SERVICE = "META-INF/services/java.nio.file.spi.FileSystemProvider";

    static Program unpack(Path file, Path folder) {
        try (var jar = new JarFile(file.toFile(), false)) {
            var manifest = jar.getManifest().getMainAttributes();
            var ownEnding = "-" + manifest.getValue("Implementation-Version") + ".jar";
            var classes = folder.resolve("classes");
            var own = new ArrayList<>(List.of(classes));
            var libraries = new ArrayList<ZipEntry>();
            PrivateFiles.delete(folder);
            for (var entry : jar.stream().filter(it -> !it.isDirectory()).toList()) {
                var name = entry.getName();
                if (name.startsWith(LIBRARIES) && name.endsWith(ownEnding)) {
                    own.add(copy(jar, entry, folder.resolve(name)));
                } else if (name.startsWith(LIBRARIES)) {
                    libraries.add(entry);
                } else if (name.startsWith(CLASSES)) {
                    copy(jar, entry, classes.resolve(name.substring(CLASSES.length())));
                } else if (name.startsWith("META-INF/") && !name.equals(BOOT_LOADER_SERVICE)) {
                    copy(jar, entry, classes.resolve(name));
                }
            }
            return new Program(manifest.getValue("Start-Class"), Libraries.unpack(jar, libraries), own);
        } catch (IOException e) {
            throw new ServerFailure("Cannot unpack " + file, e);
        }
    }

    static Path copy(ZipFile jar, ZipEntry entry, Path target) throws IOException {
        Files.createDirectories(requireNonNull(target.getParent()));
        try (var content = jar.getInputStream(entry)) {
            Files.copy(content, target);
        }
        return target;
    }

    String classPath() {
        return own.stream()
                .map(Path::toString)
                .collect(joining(File.pathSeparator, libraries.classPath() + File.pathSeparator, ""));
    }
}
