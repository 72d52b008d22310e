package dev.waybill.system.upgrade;

import static dev.waybill.system.command.UnpackedArchive.CHECKOUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.waybill.system.command.UnpackedArchive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Version 1.0.0 itself, built from this repository's history. */
final class Release1 {

    private static final String COMMIT = "0bffcb4";
    private static final Path SOURCES = CHECKOUT.resolve("target/release-1");

    private Release1() {}

    static UnpackedArchive unpack() throws IOException {
        if (!Files.exists(SOURCES.resolve("target/waybill-1.0.0.tar.gz"))) {
            build();
        }
        return new UnpackedArchive(SOURCES);
    }

    private static void build() throws IOException {
        Files.createDirectories(SOURCES);
        assumeTrue(
                succeeds("git -C \"$1\" archive %s | tar x".formatted(COMMIT)),
                "Upgrading release 1 needs a git clone with its history");
        assertThat(succeeds("mvn --batch-mode -Dquick -Dmaven.test.skip --projects tools/archive --also-make package"))
                .as("release 1 builds; see %s", SOURCES.resolve("build.log"))
                .isTrue();
    }

    private static boolean succeeds(String line) throws IOException {
        Process shell = new ProcessBuilder("bash", "-o", "pipefail", "-c", line, "bash", CHECKOUT.toString())
                .directory(SOURCES.toFile())
                .redirectErrorStream(true)
                .redirectOutput(SOURCES.resolve("build.log").toFile())
                .start();
        try {
            assertThat(shell.onExit()).succeedsWithin(Duration.ofMinutes(10));
            return shell.exitValue() == 0;
        } finally {
            shell.destroy();
        }
    }
}
