package dev.waybill.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.waybill.servers.Ports;
import dev.waybill.servers.ServerFailure;
import dev.waybill.servers.UserCache;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Chooses the ports of an installation that is about to start. A service takes seconds to begin listening, so each
 * port is also claimed with a lock, which keeps a second installation from choosing it meanwhile.
 */
final class PortClaims implements AutoCloseable {

    private final List<FileChannel> locks = new ArrayList<>();

    /** The usual port for what people call, then the one it had, then any. Servers keep clear of the system's. */
    int choose(Part part, Optional<Plan> before) {
        if (part == Part.TRAFFIC) {
            return part.usualPort();
        }
        var usual = Stream.of(part).filter(it -> !it.isServer()).map(Part::usualPort);
        var last = before.filter(plan -> plan.has(part)).map(plan -> plan.port(part));
        return Stream.concat(usual, last.stream())
                .distinct()
                .filter(port -> Ports.isFree(port) && claim(port))
                .findFirst()
                .orElseGet(Ports::free);
    }

    private boolean claim(int port) {
        try {
            var folder = Files.createDirectories(UserCache.folder().resolve("ports"));
            var lock = FileChannel.open(folder.resolve(port + ".lock"), CREATE, WRITE);
            locks.add(lock);
            return lock.tryLock() != null;
        } catch (IOException e) {
            throw new ServerFailure("Cannot claim the port " + port, e);
        }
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
