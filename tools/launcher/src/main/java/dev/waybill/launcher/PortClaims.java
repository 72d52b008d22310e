package dev.waybill.launcher;

import dev.waybill.servers.Ports;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileLock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses the ports of an installation that is about to start, and keeps them claimed until it listens. */
final class PortClaims implements AutoCloseable {

    private final List<FileLock> locks = new ArrayList<>();

    /** The usual port for what people call, then the one it had, then any. Servers keep clear of the system's. */
    int choose(Part part, Optional<Plan> before) {
        if (part == Part.TRAFFIC) {
            return part.usualPort();
        }
        var usual = Stream.of(part).filter(it -> !it.isServer()).map(Part::usualPort);
        var last = before.filter(plan -> plan.has(part)).map(plan -> plan.port(part));
        return Stream.concat(usual, last.stream())
                .distinct()
                .filter(this::claim)
                .findFirst()
                .orElseGet(Ports::free);
    }

    private boolean claim(int port) {
        return Ports.claim(port).map(locks::add).isPresent();
    }

    @Override
    public void close() {
        try {
            for (var lock : locks) {
                lock.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
