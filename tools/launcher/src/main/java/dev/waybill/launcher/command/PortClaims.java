package dev.waybill.launcher.command;

import dev.waybill.launcher.Part;
import dev.waybill.launcher.Plan;
import dev.waybill.servers.Home;
import dev.waybill.servers.Ports;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileLock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Chooses the ports of an installation that is about to start, and keeps them claimed until it listens. */
final class PortClaims implements AutoCloseable {

    private final List<FileLock> locks = new ArrayList<>();
    private final Home home;
    private final Optional<Plan> before;

    PortClaims(Home home, Optional<Plan> before) {
        this.home = home;
        this.before = before;
    }

    /** A part keeps its port for good. A new one gets the usual port if it can; servers keep clear of the system's. */
    int choose(Part part) {
        if (part == Part.TRAFFIC) {
            return part.usualPort();
        }
        return before.filter(plan -> plan.has(part))
                .map(plan -> keep(part, plan.port(part)))
                .orElseGet(() -> part.isServer() ? Ports.free() : usualOrAny(part));
    }

    private int keep(Part part, int port) {
        if (!claim(port) && !Ports.comesFree(port)) {
            throw new ServerFailure(
                    "Another program listens on port %d, where callers expect %s. Stop that program, or change %2$s.port in %s."
                            .formatted(port, part, Plan.fileIn(home)));
        }
        return port;
    }

    private int usualOrAny(Part part) {
        if (claim(part.usualPort())) {
            return part.usualPort();
        }
        int port = Ports.free();
        System.out.printf("Port %d is taken, so %s gets port %d, and keeps it.%n", part.usualPort(), part, port);
        return port;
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
