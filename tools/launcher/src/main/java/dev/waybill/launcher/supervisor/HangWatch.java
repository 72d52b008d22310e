package dev.waybill.launcher.supervisor;

import dev.waybill.servers.Daemon;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Ends a part that has been silent for three minutes, so that its {@link Keeper} starts it again. It counts questions
 * and not time, so a machine that slept or a clock that was set ends nothing.
 */
final class HangWatch {

    static final Duration PACE = Duration.ofSeconds(15);
    static final int MOST_UNANSWERED = 12;

    private final Daemon daemon;
    private final BooleanSupplier excused;
    private Optional<ProcessHandle> watched = Optional.empty();
    private Instant asked = Instant.EPOCH;
    private int unanswered;

    /** @param excused whether it may be waiting for something that a restart would not bring back */
    HangWatch(Daemon daemon, BooleanSupplier excused) {
        this.daemon = daemon;
        this.excused = excused;
    }

    void look(Instant now) {
        if (Duration.between(asked, now).abs().compareTo(PACE) < 0) {
            return;
        }
        asked = now;
        boolean silent = daemon.isRunning() && daemon.isSilent() && !excused.getAsBoolean();
        var process = daemon.process();
        if (!silent || !process.equals(watched)) {
            watched = process;
            unanswered = 0;
        }
        if (silent && ++unanswered > MOST_UNANSWERED) {
            Journal.say("Ending %s, which has not answered for %d minutes."
                    .formatted(daemon.name(), PACE.multipliedBy(MOST_UNANSWERED).toMinutes()));
            daemon.kill();
        }
    }
}
