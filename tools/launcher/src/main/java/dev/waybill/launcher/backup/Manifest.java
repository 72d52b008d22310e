package dev.waybill.launcher.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.servers.ServerFailure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.Properties;
import java.util.zip.ZipFile;

/**
 * What marks a ZIP file as a backup.
 *
 * @param platform where it was taken, since PostgreSQL's files fit only the same kind of machine
 */
record Manifest(int format, Instant takenAt, String platform, boolean demo) {

    static final String ENTRY = "waybill-backup.properties";
    private static final int FORMAT = 1;

    static Manifest now(boolean demo) {
        return new Manifest(FORMAT, Instant.now().truncatedTo(ChronoUnit.SECONDS), thisPlatform(), demo);
    }

    static Optional<Manifest> in(ZipFile zip) throws IOException {
        var entry = zip.getEntry(ENTRY);
        if (entry == null) {
            return Optional.empty();
        }
        var stored = new Properties();
        stored.load(zip.getInputStream(entry));
        try {
            return Optional.of(new Manifest(
                    Integer.parseInt(stored.getProperty("format", "")),
                    Instant.parse(stored.getProperty("taken-at", "")),
                    stored.getProperty("platform", ""),
                    Boolean.parseBoolean(stored.getProperty("demo"))));
        } catch (NumberFormatException | DateTimeParseException unreadable) {
            return Optional.empty();
        }
    }

    InputStream content() {
        return new ByteArrayInputStream("format=%s\ntaken-at=%s\nplatform=%s\ndemo=%s\n"
                .formatted(format, takenAt, platform, demo)
                .getBytes(UTF_8));
    }

    void requireUsableHere(Path file) {
        if (format != FORMAT) {
            throw new ServerFailure(file + " was made by a newer Waybill. Restore it with that version.");
        }
        if (!platform.equals(thisPlatform())) {
            throw new ServerFailure("%s was taken on %s, and PostgreSQL cannot use its files on %s."
                    .formatted(file, platform, thisPlatform()));
        }
    }

    private static String thisPlatform() {
        return System.getProperty("os.name") + " " + System.getProperty("os.arch");
    }
}
