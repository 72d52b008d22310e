package dev.waybill.launcher.command;

import static java.util.stream.Collectors.toMap;

import dev.waybill.launcher.Distribution;
import dev.waybill.launcher.Homes;
import dev.waybill.launcher.Instance;
import dev.waybill.launcher.JsonApi;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Parts;
import dev.waybill.launcher.Plan;
import dev.waybill.launcher.Transport;
import dev.waybill.launcher.demo.DemoPeople;
import dev.waybill.launcher.demo.OpenShop;
import dev.waybill.launcher.supervisor.Disk;
import dev.waybill.launcher.supervisor.Notes;
import dev.waybill.launcher.supervisor.Supervisor;
import dev.waybill.servers.Home;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.Redis;
import dev.waybill.servers.ServerFailure;
import dev.waybill.servers.ServerUnavailable;
import dev.waybill.servers.rabbitmq.RabbitMq;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Brings a home's parts up, puts them under a supervisor and, unless it is to detach, stays until they are put down. */
final class Startup {

    private final Wish wish;
    private final Home home;
    private final Supervisor supervisor;
    private final long began = System.nanoTime();

    /** What to do if the command is interrupted now. */
    private volatile Runnable onInterrupt = () -> {};

    private volatile boolean interrupted;

    Startup(Wish wish) {
        this.wish = wish;
        this.home = Homes.toStart(wish.demo());
        this.supervisor = new Supervisor(home);
    }

    void run(boolean detach) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> onInterrupt.run()));
        var started = Homes.exclusively(home, this::start);
        if (started.isPresent() && !detach) {
            var parts = started.get();
            whenInterrupted(() -> stop(parts, parts.all(), /* supervisorToo= */ true));
            System.out.println("Ctrl-C stops Waybill. Its data is kept.");
            new Foreground(parts, supervisor).stay();
        } else {
            System.out.printf("Stop it with `%s down`. Its data is kept.%n", Distribution.command());
        }
        onInterrupt = () -> {};
    }

    /** Empty if there was nothing to start. */
    private Optional<Parts> start() {
        var before = Plan.read(home);
        var wanted = wish.parts(home, before, Startup::lackingServer);
        var known = before.map(plan -> Homes.open(home, plan));
        if (known.filter(Startup::runs).isEmpty()) {
            // It would go on with the old plan.
            supervisor.stop();
        }
        var live = known.filter(Startup::runs);
        if (live.isEmpty()) {
            try (var ports = new PortClaims(home, before)) {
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
            supervise(parts);
            parts.start(ready -> {});
            welcome(parts);
            return Optional.empty();
        }
        System.out.println("Some parts are already running. Starting the others.");
        bringUp(parts);
        return live;
    }

    private static boolean runs(Parts parts) {
        return !parts.running().isEmpty();
    }

    private Parts startCold(Optional<Plan> before, Set<Part> wanted, PortClaims ports) {
        var plan = new Plan(
                wanted.stream().collect(toMap(part -> part, part -> List.of(ports.choose(part)))),
                before.map(Plan::secrets).orElse(Map.of()));
        boolean switching =
                before.filter(it -> it.transport() != plan.transport()).isPresent();
        if (switching) {
            PrivateFiles.write(unreconciled(), "");
            var redis = new RetireRedis(home, plan);
            whenInterrupted(redis::stop);
            try {
                redis.run();
            } finally {
                onInterrupt = () -> {};
            }
            if (interrupted) {
                throw new ServerFailure("The start was interrupted.");
            }
        }
        plan.write(home);
        EnvFile.write(home, plan);
        var config = home.root().resolve("config");
        if (Files.notExists(config)) {
            PrivateFiles.createFolder(config);
        }
        plan.parts().forEach(part -> new Notes(home, part).forgetRestarts());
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
        boolean unsupervised = !supervisor.isRunning();
        Runnable undo = () -> stop(parts, missing, unsupervised);
        whenInterrupted(undo);
        try {
            parts.start(ready -> System.out.printf(
                    "  %3d s  %s is ready%n",
                    Duration.ofNanos(System.nanoTime() - began).toSeconds(), ready));
            finish(parts.plan());
            supervise(parts);
        } catch (RuntimeException e) {
            if (interrupted) {
                throw new ServerFailure("The start was interrupted.");
            }
            undo.run();
            onInterrupt = () -> {};
            throw e;
        }
        welcome(parts);
    }

    private void supervise(Parts parts) {
        parts.plan().parts().forEach(part -> new Notes(home, part).keepUp());
        supervisor.start();
    }

    private void welcome(Parts parts) {
        System.out.print(
                Welcome.to(home, parts.plan(), parts.plan().url(Part.SANDBOX), Distribution.printsToTerminal()));
        Disk.of(home).warning().ifPresent(System.out::println);
    }

    private void finish(Plan plan) {
        if (Files.exists(unreconciled())) {
            JsonApi.ofOrders(plan)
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
            DemoPeople.hire(JsonApi.ofOrders(plan), plan.secret(Plan.Secret.TRAFFIC_KEY));
            new OpenShop(JsonApi.ofOrders(plan), JsonApi.ofDelivery(plan), plan.url(Part.SANDBOX)).run();
        }
    }

    private Path unreconciled() {
        return home.run("transport-switched");
    }

    private void stop(Parts parts, List<Instance> which, boolean supervisorToo) {
        supervisor.retire();
        if (supervisorToo) {
            supervisor.stop();
        }
        parts.stop(which);
    }

    private void whenInterrupted(Runnable stop) {
        onInterrupt = () -> {
            interrupted = true;
            System.out.println("\nStopping Waybill");
            stop.run();
        };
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
