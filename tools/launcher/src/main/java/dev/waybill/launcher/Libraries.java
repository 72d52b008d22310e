package dev.waybill.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.stream.Collectors.joining;

import dev.waybill.servers.Command;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.Secrets;
import dev.waybill.servers.ServerFailure;
import dev.waybill.servers.UserCache;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A program's libraries in the user's cache, with the JVM's class data archive for them. The first start notes which
 * classes it loads, the second makes the archive, and later ones map it instead of parsing and verifying each class.
 */
record Libraries(Path folder, String classPath) {

    private static final Map<Path, Object> LOCKS = new ConcurrentHashMap<>();

    /** The folder is named for its contents, so it never changes once it is there. */
    static Libraries unpack(ZipFile jar, List<ZipEntry> entries) throws IOException {
        var contents = entries.stream().map(it -> it.getName() + it.getCrc()).collect(joining());
        var all = Files.createDirectories(UserCache.folder().resolve("libraries"));
        var folder = all.resolve(shortHash(contents));
        if (Files.notExists(folder)) {
            var draft = Files.createTempDirectory(all, "draft");
            for (var entry : entries) {
                Program.copy(jar, entry, draft.resolve(entry.getName()));
            }
            publish(draft, folder);
        }
        var classPath = entries.stream().map(it -> folder.resolve(it.getName()).toString());
        return new Libraries(folder, classPath.collect(joining(File.pathSeparator)));
    }

    /** The JVM flag that uses the archive or, while there can be none, notes the loaded classes in a file. */
    String flag(Path notes) {
        synchronized (LOCKS.computeIfAbsent(folder, absent -> new Object())) {
            if (Files.notExists(archive()) && Files.exists(classList())) {
                makeArchive();
            }
        }
        return Files.exists(archive()) ? "-XX:SharedArchiveFile=" + archive() : "-XX:DumpLoadedClassList=" + notes;
    }

    /** Keeps the notes of a start that has succeeded. Its process is still writing them, perhaps in mid-line. */
    void learn(Path notes) {
        try {
            if (Files.exists(notes) && Files.notExists(classList())) {
                var text = new String(Files.readAllBytes(notes), UTF_8);
                PrivateFiles.write(classList(), text.substring(0, text.lastIndexOf('\n') + 1));
            }
            Files.deleteIfExists(notes);
        } catch (IOException e) {
            throw new ServerFailure("Cannot keep " + notes, e);
        }
    }

    /** A JVM that cannot make one only starts more slowly. */
    private void makeArchive() {
        var draft = folder.resolve("draft-" + Secrets.generate());
        var dump = Command.of(
                Distribution.java(),
                "-Xshare:dump",
                "-XX:+UseSerialGC",
                "-XX:SharedClassListFile=" + classList(),
                "-XX:SharedArchiveFile=" + draft,
                "-cp",
                classPath);
        if (Command.succeeds(dump)) {
            publish(draft, archive());
        } else {
            PrivateFiles.delete(draft);
        }
    }

    private Path archive() {
        return folder.resolve(jvm() + ".jsa");
    }

    private Path classList() {
        return folder.resolve(jvm() + ".classes");
    }

    private static String jvm() {
        return shortHash(Distribution.java() + System.getProperty("java.vm.version"));
    }

    private static String shortHash(String text) {
        return Sha256.hex(text).substring(0, 16);
    }

    /** Another process may have been quicker, with the same result. */
    private static void publish(Path draft, Path target) {
        try {
            Files.move(draft, target, ATOMIC_MOVE);
        } catch (IOException e) {
            PrivateFiles.delete(draft);
            if (Files.notExists(target)) {
                throw new ServerFailure("Cannot create " + target, e);
            }
        }
    }
}
