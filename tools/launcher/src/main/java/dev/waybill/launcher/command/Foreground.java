package dev.waybill.launcher.command;

import dev.waybill.launcher.Homes;
import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Parts;
import dev.waybill.launcher.supervisor.Supervisor;
import dev.waybill.servers.Patience;
import dev.waybill.servers.ServerFailure;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Stays with a running installation until it is put down: tells what its parts do, and keeps its supervisor up. */
final class Foreground {

    private static final Duration BETWEEN_REVIVALS = Duration.ofSeconds(10);

    private final Parts parts;
    private final Supervisor supervisor;
    private List<Instance> seen;
    private Instant nextRevival = Instant.MIN;

    Foreground(Parts parts, Supervisor supervisor) {
        this.parts = parts;
        this.supervisor = supervisor;
        this.seen = parts.all();
    }

    void stay() {
        Patience.await(Duration.ofNanos(Long.MAX_VALUE), Duration.ofMillis(500), () -> {
            tellChanges();
            reviveSupervisor();
            return seen.isEmpty() && !supervisor.isRunning() && !supervisor.hasDied();
        });
    }

    private void tellChanges() {
        var before = seen;
        seen = parts.running();
        for (var instance : parts.all()) {
            if (!parts.isStopping() && before.contains(instance) != seen.contains(instance)) {
                System.out.println("  " + instance + (seen.contains(instance) ? " is back" : " has stopped"));
            }
        }
    }

    /** It looks again under the lock, because a supervisor that {@code down} is just stopping seems to have died. */
    private void reviveSupervisor() {
        if (!supervisor.hasDied() || Instant.now().isBefore(nextRevival)) {
            return;
        }
        nextRevival = Instant.now().plus(BETWEEN_REVIVALS);
        try {
            if (Homes.exclusively(parts.home(), () -> supervisor.launchIf(supervisor::hasDied))) {
                System.out.println("  supervisor had ended, and is back");
            }
        } catch (ServerFailure e) {
            System.out.println("  " + e.getMessage());
        }
    }
}
