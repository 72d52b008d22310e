package dev.waybill.launcher.supervisor;

import dev.waybill.servers.Daemon;
import dev.waybill.servers.ServerFailure;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;

/** Keeps one part running, unless a person has stopped it. It remembers in memory, so it works on a full disk. */
final class Keeper {

    private final Daemon daemon;
    private final Notes notes;
    private final Supplier<Optional<String>> obstacle;
    private Restarts restarts;
    private Restarts written;

    /** @param obstacle says why a start would fail now, if so */
    Keeper(Daemon daemon, Notes notes, Supplier<Optional<String>> obstacle) {
        this.daemon = daemon;
        this.notes = notes;
        this.obstacle = obstacle;
        this.restarts = notes.restarts();
        this.written = restarts;
    }

    /** Takes the next step, and does not wait for its result. */
    void look(Instant now) {
        if (daemon.isRunning() || notes.isLeftStopped()) {
            restarts = restarts.calledOff();
        } else if (restarts.next() == null) {
            restarts = restarts.ended(now, "its process ended");
            Journal.say("%s has ended, and will be restarted. %s".formatted(daemon.name(), daemon.lastWords()));
        } else if (restarts.isDue(now)) {
            obstacle.get().ifPresentOrElse(this::waitFor, () -> restart(now));
        }
        if (!restarts.equals(written)) {
            notes.write(restarts);
            written = restarts;
        }
    }

    private void waitFor(String reason) {
        if (!reason.equals(restarts.cause())) {
            Journal.say("The restart of %s waits, because %s.".formatted(daemon.name(), reason));
        }
        restarts = restarts.heldUpBy(reason);
    }

    private void restart(Instant now) {
        try {
            if (daemon.launchIf(() -> !notes.isLeftStopped())) {
                restarts = restarts.tried(now);
                Journal.say("Restarted " + daemon.name());
            }
        } catch (ServerFailure e) {
            restarts = restarts.tried(now).ended(now, String.valueOf(e.getMessage()));
            Journal.say(
                    "The restart of %s failed, and will be tried again. %s".formatted(daemon.name(), e.getMessage()));
        }
    }
}
