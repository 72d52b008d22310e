package dev.waybill.servers;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** A server from conda-forge, and from no other channel. */
public final class CondaPackage {

    private final CacheEntry entry;
    private final String specification;

    public CondaPackage(String name, String specification) {
        this.entry = new CacheEntry(name);
        this.specification = specification;
    }

    public Optional<Path> cached() {
        return entry.programs();
    }

    public Optional<Path> fetch() {
        return cached().or(() -> installer().flatMap(this::fetchWith));
    }

    private Optional<Path> fetchWith(Path installer) {
        return entry.fetch(
                "conda-forge",
                folder -> Command.run(Command.of(
                        installer,
                        "create",
                        "--yes",
                        "--quiet",
                        "--prefix",
                        folder,
                        "--override-channels",
                        "--channel",
                        "conda-forge",
                        specification)));
    }

    private static Optional<Path> installer() {
        return Stream.of("micromamba", "mamba", "conda")
                .map(Command::find)
                .flatMap(Optional::stream)
                .findFirst();
    }
}
