package dev.waybill.system.command;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ScratchHome;
import dev.waybill.testkit.Api;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The release archive, unpacked outside the checkout into a path with a space, and a shell in its folder. */
public final class UnpackedArchive implements AutoCloseable {

    public static final Path CHECKOUT = Path.of(System.getProperty("waybill.root"));

    record Result(int exitCode, String output) {}

    private final ScratchHome scratch = new ScratchHome();
    private final Path folder = PrivateFiles.createFolder(scratch.home().root().resolve("my shop"));

    public UnpackedArchive() {
        this(CHECKOUT);
    }

    /** The archive that was built in that folder of sources. */
    public UnpackedArchive(Path sources) {
        sh("tar xzf '%s'/target/waybill-*.tar.gz --strip-components 1".formatted(sources));
    }

    Path file(String path) {
        return folder.resolve(path);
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

    Process begin(String lines, Path output) {
        var shell = new ProcessBuilder("bash", "-ec", lines)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        shell.environment().remove("WAYBILL_HOME");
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
        sh("./waybill down");
        scratch.close();
    }
}
