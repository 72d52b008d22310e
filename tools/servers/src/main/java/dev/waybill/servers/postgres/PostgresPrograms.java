package dev.waybill.servers.postgres;

import dev.waybill.servers.Command;
import dev.waybill.servers.CondaPackage;
import dev.waybill.servers.ServerUnavailable;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder with {@code initdb} and {@code postgres}: the system's, else conda-forge's, else zonky's. */
final class PostgresPrograms {

    private static final int OLDEST = 15;
    private static final int FETCHED = 18;
    private static final Pattern VERSION = Pattern.compile("\\(PostgreSQL\\) (\\d+)");

    private PostgresPrograms() {}

    static Path forNewData() {
        return installed(major -> major >= OLDEST).orElseGet(() -> fetch(FETCHED));
    }

    static Path ofVersion(int major) {
        return installed(found -> found == major).orElseGet(() -> fetch(major));
    }

    private static Path fetch(int major) {
        var conda = new CondaPackage("postgresql-" + major, "postgresql=" + major);
        var archive = new ZonkyArchive(major);
        return conda.cached()
                .or(archive::cached)
                .or(conda::fetch)
                .or(archive::fetch)
                .orElseThrow(() -> ServerUnavailable.of("PostgreSQL " + major, "postgresql-" + major));
    }

    private static Optional<Path> installed(IntPredicate wanted) {
        var debian = Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .map(version -> version.toPath().resolve("bin"))
                .sorted(Comparator.reverseOrder());
        return Stream.concat(Command.searchPath().stream(), debian)
                .filter(folder ->
                        Stream.of("initdb", "postgres").map(folder::resolve).allMatch(Files::isExecutable))
                .filter(folder -> wanted.test(majorVersion(folder)))
                .findFirst();
    }

    private static int majorVersion(Path folder) {
        var version = VERSION.matcher(Command.run(Command.of(folder.resolve("postgres"), "--version")));
        return version.find() ? Integer.parseInt(version.group(1)) : 0;
    }
}
