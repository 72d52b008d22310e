package dev.waybill.launcher;

import static java.util.stream.Collectors.toMap;

import dev.waybill.servers.Home;
import dev.waybill.servers.Patience;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.RabbitMq;
import dev.waybill.servers.Redis;
import dev.waybill.servers.ServerFailure;
import dev.waybill.servers.ServerUnavailable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Brings a home's parts up and, unless it is to detach, stays until they end. */
final class Startup {

    private final Wish wish;
    private final Home home;
    private final long began = System.nanoTime();

    /** What to do if the command is interrupted now. */
    private volatile Runnable onInterrupt = () -> {};

    Startup(Wish wish) {
        this.wish = wish;
        this.home = Homes.toStart(wish.demo());
    }

    void run(boolean detach) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> onInterrupt.run()));
        var started = Homes.exclusively(home, this::start);
        if (started.isPresent() && !detach) {
            var parts = started.get();
            onInterrupt = () -> stop(parts, parts.all());
            System.out.println("Ctrl-C stops Waybill. Its data is kept.");
            watch(parts);
        } else {
            System.out.printf("Stop it with `%s down`. Its data is kept.%n", Distribution.command());
        }
        onInterrupt = () -> {};
    }

    /** Empty if there was nothing to start. */
    private Optional<Parts> start() {
        var before = Plan.read(home);
        var wanted = wish.parts(home, before, Startup::lackingServer);
        var live = before.map(plan -> Homes.open(home, plan))
                .filter(it -> !it.running().isEmpty());
        if (live.isEmpty()) {
            try (var ports = new PortClaims()) {
                return Optional.of(startCold(before, wanted, ports));
            }
        }
        var parts = live.get();
        if (!parts.plan().parts().equals(wanted)) {
            throw new ServerFailure("Waybill is already running in %s, with other parts. Run `%s down` first."
                    .formatted(home.root(), Distribution.command()));
        }
        if (parts.running().equals(parts.all())) {
            System.out.println("Waybill is already running in " + home.root());
            System.out.print(Welcome.to(home, parts.plan()));
            return Optional.empty();
        }
        System.out.println("Some parts are already running. Starting the others.");
        bringUp(parts);
        return live;
    }

    private Parts startCold(Optional<Plan> before, Set<Part> wanted, PortClaims ports) {
        var plan = new Plan(
                wanted.stream().collect(toMap(part -> part, part -> List.of(ports.choose(part, before)))),
                before.map(Plan::secrets).orElse(Map.of()));
        boolean switching =
                before.filter(it -> it.transport() != plan.transport()).isPresent();
        if (switching) {
            PrivateFiles.write(unreconciled(), "");
            // It would still hold the sales as they were when it was last in use.
            PrivateFiles.delete(home.data(Part.REDIS.toString()));
        }
        plan.write(home);
        EnvFile.write(home, plan);
        System.out.println("Starting Waybill in " + home.root());
        if (plan.transport() == Transport.QUEUE_TABLE) {
            System.out.println(
                    "It runs embedded: the queue table carries messages, and sales go straight to PostgreSQL.");
        }
        var parts = Homes.open(home, plan);
        bringUp(parts);
        return parts;
    }

    /** A start that fails or is interrupted leaves running only what it found running. */
    private void bringUp(Parts parts) {
        var missing = parts.all().stream().filter(it -> !it.isRunning()).toList();
        onInterrupt = () -> stop(parts, missing);
        try {
            parts.start(ready -> System.out.printf(
                    "  %3d s  %s is ready%n",
                    Duration.ofNanos(System.nanoTime() - began).toSeconds(), ready));
            finish(parts.plan());
        } catch (RuntimeException e) {
            if (parts.isStopping()) {
                throw new ServerFailure("The start was interrupted.");
            }
            onInterrupt = () -> {};
            parts.stop(missing);
            throw e;
        }
        System.out.print(Welcome.to(home, parts.plan()));
    }

    private void finish(Plan plan) {
        if (Files.exists(unreconciled())) {
            OrderApi.of(plan)
                    .send(
                            "POST",
                            "/reconcile",
                            Map.of(
                                    "since",
                                    Instant.now().minus(Duration.ofDays(1)).toString()));
            PrivateFiles.delete(unreconciled());
            System.out.println(
                    "The transport is now " + plan.transport() + ". What the old one held is being sent again.");
        }
        if (wish.demo()) {
            var catalogue = new DemoCatalogue(OrderApi.of(plan));
            catalogue.stock();
            if (!wish.traffic()) {
                catalogue.refill();
                catalogue.openSale();
            }
        }
    }

    private Path unreconciled() {
        return home.run("transport-switched");
    }

    private void watch(Parts parts) {
        for (var seen = parts.all(); !seen.isEmpty(); ) {
            var before = seen;
            Patience.await(
                    Duration.ofDays(1),
                    Duration.ofMillis(500),
                    () -> !parts.running().equals(before));
            seen = parts.running();
            for (var instance : parts.all()) {
                if (!parts.isStopping() && before.contains(instance) != seen.contains(instance)) {
                    System.out.println("  " + instance + (seen.contains(instance) ? " is back" : " has stopped"));
                }
            }
        }
    }

    private static void stop(Parts parts, List<Instance> which) {
        System.out.println("\nStopping Waybill");
        parts.stop(which);
    }

    private static Optional<String> lackingServer() {
        try {
            RabbitMq.programs();
            Redis.program();
            return Optional.empty();
        } catch (ServerUnavailable e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
