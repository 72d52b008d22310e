package dev.waybill.launcher.command;

import static java.time.temporal.ChronoUnit.SECONDS;

import dev.waybill.launcher.Distribution;
import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Parts;
import dev.waybill.launcher.supervisor.Disk;
import dev.waybill.launcher.supervisor.Notes;
import dev.waybill.launcher.supervisor.Restarts;
import dev.waybill.launcher.supervisor.Supervisor;
import dev.waybill.servers.Daemon;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Shows how one installation is doing. */
final class Status {

    enum Verdict {
        READY,
        NOT_READY,
        /** Nothing runs, and that is as its owner left it. */
        DOWN
    }

    private final Parts parts;
    private final Supervisor supervisor;

    Status(Parts parts) {
        this.parts = parts;
        this.supervisor = new Supervisor(parts.home());
    }

    Verdict print() {
        System.out.printf(
                "%s (transport %s)%n", parts.home().root(), parts.plan().transport());
        boolean ready = true;
        for (var instance : parts.all()) {
            ready &= print(instance.daemon(), addressOf(instance.part()), remarkOn(instance));
        }
        boolean down = parts.running().isEmpty() && !supervisor.isRunning() && !supervisor.hasDied();
        print(supervisor, "", down || supervisor.isRunning() ? "" : withoutSupervisor());
        var disk = Disk.of(parts.home());
        disk.warning().ifPresent(System.out::println);
        if (down) {
            return Verdict.DOWN;
        }
        return ready && !supervisor.hasDied() && disk.room() != Disk.Room.FULL ? Verdict.READY : Verdict.NOT_READY;
    }

    /** Returns whether it is ready. */
    private static boolean print(Daemon daemon, String address, String remark) {
        var process = daemon.process();
        boolean ready = process.isPresent() && daemon.answers();
        var state = process.map(
                        it -> "%-10s pid %-8d %-23s".formatted(ready ? "running" : "not ready", it.pid(), address))
                .orElse("stopped   ");
        System.out.println(
                "  %-17s %s %s".formatted(daemon.name(), state, remark).stripTrailing());
        return ready;
    }

    private String addressOf(Part part) {
        var plan = parts.plan();
        return part.isServer() ? plan.endpoint(part).toString() : part == Part.TRAFFIC ? "" : plan.url(part);
    }

    private String remarkOn(Instance instance) {
        var notes = new Notes(parts.home(), instance.part());
        if (instance.isRunning()) {
            return history(notes.restarts()).orElse("");
        }
        if (!supervisor.isRunning()) {
            return "";
        }
        if (notes.isLeftStopped()) {
            return "until `%s start %s`".formatted(Distribution.command(), instance.part());
        }
        var restarts = notes.restarts();
        return outlook(restarts, Instant.now())
                + history(restarts).map(it -> "; " + it).orElse("")
                + "; see " + instance.log();
    }

    private String withoutSupervisor() {
        return "nothing restarts a part that dies, until `%s %s`"
                .formatted(Distribution.command(), Wish.commandOf(parts.plan()));
    }

    static Optional<String> history(Restarts restarts) {
        return Optional.ofNullable(restarts.last())
                .map(last -> "restarted %s, last at %s"
                        .formatted(
                                restarts.count() == 1 ? "once" : restarts.count() + " times",
                                last.truncatedTo(SECONDS)));
    }

    static String outlook(Restarts restarts, Instant now) {
        var next = restarts.next();
        if (next == null) {
            return "restarts as soon as it can";
        }
        var when = next.isAfter(now)
                ? "in %d s"
                        .formatted(Duration.between(now, next).plusMillis(999).toSeconds())
                : "as soon as it can";
        return "restarts %s (%s)"
                .formatted(when, restarts.cause().lines().findFirst().orElse(""));
    }
}
