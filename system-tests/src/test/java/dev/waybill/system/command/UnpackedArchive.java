package dev.waybill.system.command;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ScratchHome;
import dev.waybill.servers.UserCache;
import dev.waybill.testkit.Api;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The release archive, unpacked outside the checkout into a path with a space, and a shell in its folder. */
public final class UnpackedArchive implements AutoCloseable {

    public static final Path CHECKOUT = Path.of(System.getProperty("waybill.root"));

    /**
     * The usual ports, claimed as by a launcher that is starting. An installation keeps its ports, so one that got them
     * could not come back while that of a test in another JVM has them.
     */
    private static final FileLock USUAL_PORTS = claim(8080, 8090);

    record Result(int exitCode, String output) {}

    private final ScratchHome scratch = new ScratchHome();
    private final Path folder = PrivateFiles.createFolder(scratch.home().root().resolve("my shop"));

    public UnpackedArchive() {
        this(CHECKOUT);
    }

    /** The archive that was built in that folder of sources. */
    public UnpackedArchive(Path sources) {
        assertThat(USUAL_PORTS.isValid()).isTrue();
        sh("tar xzf '%s'/target/waybill-*.tar.gz --strip-components 1".formatted(sources));
        scratch.beforeDeleting(() -> sh("./waybill down"));
    }

    /** Makes the folder a disk of its own, in memory. Returns false if this user may not. */
    boolean mountDisk(String path, int megabytes) {
        var mount = "mkdir %s; mount -t tmpfs -o size=%dm tmpfs %1$s".formatted(path, megabytes);
        boolean mounted = attempt(mount).exitCode() == 0;
        if (mounted) {
            scratch.beforeDeleting(() -> sh("umount -l " + path));
        }
        return mounted;
    }

    private static FileLock claim(int first, int last) {
        try {
            return FileChannel.open(UserCache.folder().resolve("ports.lock"), CREATE, READ, WRITE)
                    .lock(first, last - first + 1, /* shared= */ true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path file(String path) {
        return folder.resolve(path);
    }

    /** Stands for the user's {@code ~/.local/share}. */
    Path userData() {
        return folder.resolveSibling("my data");
    }

    /** What the lines printed. They must succeed. */
    public String sh(String lines) {
        var result = attempt(lines);
        assertThat(result.exitCode()).as("%s%n%s", lines, result.output()).isZero();
        return result.output();
    }

    Result attempt(String lines) {
        var output = scratch.home().root().resolve("output");
        var process = begin(lines, output);
        try {
            await(lines).atMost(Duration.ofMinutes(4)).until(() -> !process.isAlive());
            return new Result(process.exitValue(), read(output));
        } finally {
            process.destroy();
        }
    }

    /** What the lines printed. They must exit with 1. */
    String refused(String lines) {
        var result = attempt(lines);
        assertThat(result.exitCode()).as("%s%n%s", lines, result.output()).isOne();
        return result.output();
    }

    Process begin(String lines, Path output) {
        var shell = new ProcessBuilder("bash", "-ec", lines)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        shell.environment().remove("WAYBILL_HOME");
        shell.environment().put("XDG_DATA_HOME", userData().toString());
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        shell.environment().put("CHECKOUT", CHECKOUT.toString());
        try {
            return shell.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Map<String, String> env(String home) {
        return read(file(home + "/env"))
                .lines()
                .map(line -> line.split("=", 2))
                .collect(toMap(pair -> pair[0], pair -> pair[1]));
    }

    /** The API of {@code ORDER} or {@code DELIVERY}, found as a script would find it. */
    public Api api(String home, String service) {
        var env = env(home);
        return new Api(env.get("WAYBILL_" + service + "_URL") + "/api/v1", env.get("WAYBILL_ADMIN_KEY"));
    }

    long pid(String home, String part) {
        return Long.parseLong(read(file("%s/run/%s.pid".formatted(home, part))).strip());
    }

    /** The processes that the pid files name. */
    List<ProcessHandle> processes(String home) {
        return sh("cat " + home + "/run/*.pid")
                .lines()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .toList();
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        scratch.close();
    }
}
