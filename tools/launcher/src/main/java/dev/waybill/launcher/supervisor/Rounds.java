package dev.waybill.launcher.supervisor;

import dev.waybill.launcher.Build;
import dev.waybill.launcher.Homes;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Parts;
import dev.waybill.launcher.Plan;
import dev.waybill.launcher.supervisor.Disk.Room;
import dev.waybill.servers.Home;
import dev.waybill.servers.Patience;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the {@link Supervisor}'s process does, twice a second. */
final class Rounds {

    private static final Duration PAUSE = Duration.ofMillis(500);

    private final Parts parts;
    private final List<Runnable> chores = new ArrayList<>();
    private final Set<Runnable> failing = new HashSet<>();
    private Room room = Room.ENOUGH;
    private boolean ending;

    private Rounds(Parts parts) {
        this.parts = parts;
        var home = parts.home();
        chores.add(this::watchDisk);
        if (parts.plan().has(Part.RABBITMQ)) {
            var broker = new BrokerCare(parts.first(Part.RABBITMQ).daemon());
            chores.add(() -> broker.look(Disk.of(home)));
        }
        for (var instance : parts.all()) {
            var keeper =
                    new Keeper(instance.daemon(), new Notes(home, instance.part()), () -> obstacleTo(instance.part()));
            chores.add(() -> keeper.look(Instant.now()));
            var watch = new HangWatch(
                    instance.daemon(),
                    () -> room == Room.FULL || !parts.first(Part.POSTGRES).answers());
            chores.add(() -> watch.look(Instant.now()));
        }
        chores.add(() -> LogRotation.USUAL.applyTo(home.logs()));
    }

    /** Takes the home, and goes on while that names this process. So deleting a home does not bring it back. */
    public static void main(String[] arguments) throws InterruptedException {
        var home = new Home(Path.of(arguments[0]));
        var supervisor = new Supervisor(home);
        var rounds = new Rounds(Homes.open(home, Plan.read(home).orElseThrow(), Build.LAST_STARTED));
        Runtime.getRuntime().addShutdownHook(new Thread(rounds::end));
        Patience.await(Duration.ofMinutes(1), supervisor::isThisProcess);
        supervisor.reportReady();
        Journal.say("Watching over " + home.root());
        while (supervisor.isThisProcess()) {
            rounds.make();
            Thread.sleep(PAUSE.toMillis());
        }
    }

    private synchronized void make() {
        if (!ending) {
            chores.forEach(this::attempt);
        }
    }

    /** Waits for the round under way, so that a process that it launches is on record. */
    private synchronized void end() {
        ending = true;
    }

    private void attempt(Runnable chore) {
        try {
            chore.run();
            failing.remove(chore);
        } catch (RuntimeException e) {
            if (failing.add(chore)) {
                Journal.say("This is tried again until it works: " + e);
            }
        }
    }

    private Optional<String> obstacleTo(Part part) {
        if (room == Room.FULL) {
            // A server that starts rewrites files, and would leave them empty.
            return Optional.of("the disk is full");
        }
        return part.hasDatabase() && !parts.first(Part.POSTGRES).answers()
                ? Optional.of("postgres was not ready")
                : Optional.empty();
    }

    private void watchDisk() {
        var disk = Disk.of(parts.home());
        if (disk.room() != room) {
            room = disk.room();
            Journal.say(disk.warning().orElse("The disk has enough room again."));
        }
    }
}
