package dev.waybill.servers;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a folder with {@code initdb}, {@code pg_ctl} and {@code postgres}. */
final class PostgresPrograms {

    private static final int OLDEST = 15;
    private static final Pattern VERSION = Pattern.compile("\\(PostgreSQL\\) (\\d+)");

    private PostgresPrograms() {}

    static Path newest() {
        return installed(major -> major >= OLDEST)
                .orElseThrow(() -> new ServerUnavailable("Install PostgreSQL 15 or later."));
    }

    static Path ofVersion(int major) {
        return installed(found -> found == major)
                .orElseThrow(() -> new ServerUnavailable("Install PostgreSQL " + major + "."));
    }

    private static Optional<Path> installed(IntPredicate wanted) {
        var debian = Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .map(version -> version.toPath().resolve("bin"))
                .sorted(Comparator.reverseOrder());
        return Stream.concat(Command.searchPath().stream(), debian)
                .filter(folder -> Stream.of("initdb", "pg_ctl", "postgres")
                        .map(folder::resolve)
                        .allMatch(Files::isExecutable))
                .filter(folder -> wanted.test(majorVersion(folder)))
                .findFirst();
    }

    private static int majorVersion(Path folder) {
        var version = VERSION.matcher(Command.run(Command.of(folder.resolve("postgres"), "--version")));
        return version.find() ? Integer.parseInt(version.group(1)) : 0;
    }
}
