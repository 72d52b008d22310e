package dev.waybill.drill;

import static dev.waybill.launcher.Wiring.DELIVERY_DATABASE;
import static dev.waybill.launcher.Wiring.ORDER_DATABASE;
import static java.util.Objects.requireNonNull;

import dev.waybill.drill.check.History;
import dev.waybill.drill.stage.Backup;
import dev.waybill.drill.stage.Disk;
import dev.waybill.drill.stage.Fault;
import dev.waybill.drill.stage.Stage;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import dev.waybill.servers.Probes;
import dev.waybill.servers.ServerFailure;
import dev.waybill.servers.rabbitmq.RabbitMq;
import dev.waybill.servers.rabbitmq.RabbitMqCluster;
import dev.waybill.testkit.BreakableLink;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Everything that can go wrong on a stage. */
final class Faults {
    private static final List<String> QUEUES = List.of("waybill.delivery.orders", "waybill.order.shipments");
    /** Time for the services to reconnect, and for a parcel to be labelled and leave. */
    private static final Duration LEAST_AGE_OF_A_BACKUP = Duration.ofSeconds(8);

    private static final Duration TIME_TO_DIE = Duration.ofSeconds(4);

    private final Stage stage;
    private final Installation installation;
    private final History history;

    Faults(Stage stage, History history) {
        this.stage = stage;
        this.installation = stage.installation();
        this.history = history;
    }

    /** Deals from a shuffled deck, so that every kind comes once before any comes twice. */
    List<Fault.Planned> choose(int count, long seed) {
        var random = new Random(seed);
        List<Fault> deck = all();
        List<Fault.Planned> chosen = new ArrayList<>();
        while (chosen.size() < count) {
            Collections.shuffle(deck, random);
            deck.stream()
                    .limit((long) count - chosen.size())
                    .forEach(fault -> chosen.add(new Fault.Planned(fault, lasts(random))));
        }
        return chosen;
    }

    /** Mostly brief, and one in ten outlasts a lease. */
    private static Duration lasts(Random random) {
        return Duration.ofMillis(random.nextInt(10) == 0 ? random.nextInt(10_500, 13_000) : random.nextInt(200, 3_000));
    }

    private List<Fault> all() {
        List<Fault> faults = new ArrayList<>();
        for (Instance instance : installation.instances()) {
            boolean service = instance.part() == Part.ORDER_SERVICE || instance.part() == Part.DELIVERY_SERVICE;
            faults.add(new Fault(
                    "kill -9 " + instance,
                    instance.part(),
                    instance.toString(),
                    service,
                    steps(instance::kill, instance::start)));
            faults.add(new Fault(
                    "freeze " + instance,
                    instance.part(),
                    instance.toString(),
                    false,
                    steps(instance::freeze, instance::thaw)));
        }
        stage.links()
                .forEach((server, link) ->
                        faults.add(on(server, "cut the connections to " + server, link::cut, link::heal)));
        BreakableLink database = requireNonNull(stage.links().get(Part.POSTGRES));
        faults.add(on(Part.POSTGRES, "lose the reply to a commit", () -> database.dropReplyTo("COMMIT"), () -> {}));
        faults.add(on(Part.REDIS, "flush redis", this::flushRedis, () -> {}));
        Stream.of("dropReply", "serverError", "tooManyRequests", "dropCallback")
                .forEach(kind -> faults.add(on(
                        Part.SANDBOX,
                        "carrier fault " + kind,
                        () -> setCarrierFaults(Map.of(kind, 0.5)),
                        () -> setCarrierFaults(Map.of()))));
        installation.instances(Part.RABBITMQ).forEach(broker -> {
            faults.add(on(Part.RABBITMQ, "erase the broker", broker::erase, broker::start));
            faults.add(on(
                    Part.RABBITMQ,
                    "raise the broker's memory alarm",
                    () -> setWatermark("absolute", "1"),
                    () -> setWatermark("0.6")));
        });
        stage.cluster()
                .ifPresent(cluster -> QUEUES.forEach(queue -> {
                    faults.add(onLeader(cluster, queue, "kill -9", RabbitMq::kill, RabbitMq::start));
                    faults.add(onLeader(cluster, queue, "freeze", RabbitMq::freeze, RabbitMq::thaw));
                }));
        stage.disk().ifPresent(disk -> faults.add(fill(disk)));
        faults.add(restore(DELIVERY_DATABASE));
        faults.add(restore(ORDER_DATABASE));
        faults.add(restore(ORDER_DATABASE, DELIVERY_DATABASE));
        return faults;
    }

    /** As the supervisor does, it replaces the broker, which may live on without its queues, and starts what has died. */
    private Fault fill(Disk disk) {
        return new Fault("fill the disk", Part.POSTGRES, Fault.ALL_SERVERS, false, () -> {
            disk.fill();
            Caller.pause(TIME_TO_DIE);
            return () -> {
                disk.free();
                installation.instances(Part.RABBITMQ).forEach(Instance::kill);
                Caller.pause(TIME_TO_DIE);
                installation.instances().stream()
                        .filter(each -> each.part().isServer())
                        .forEach(Faults::startAfterAFullDisk);
            };
        });
    }

    /** RabbitMQ can damage its own files on a full disk. It then begins anew, as under the supervisor. */
    private static void startAfterAFullDisk(Instance server) {
        try {
            server.start();
        } catch (ServerFailure failure) {
            if (server.part() != Part.RABBITMQ) {
                throw failure;
            }
            System.out.println("RabbitMQ did not start after the full disk, so its data is erased.");
            server.erase();
            server.start();
        }
    }

    /** The backup is taken when the fault begins, and put back when it ends. */
    private Fault restore(String... databases) {
        var backup = new Backup(installation.endpoint(Part.POSTGRES), List.of(databases));
        boolean forgetsOrders = backup.databases().contains(ORDER_DATABASE);
        String name = "back up and later restore " + String.join(" and ", databases);
        return new Fault(name, Part.POSTGRES, Part.POSTGRES.toString(), false, forgetsOrders, () -> {
            if (forgetsOrders) {
                history.ordersAreBackedUp();
            }
            backup.take();
            Caller.pause(LEAST_AGE_OF_A_BACKUP);
            return () -> {
                backup.restore();
                if (forgetsOrders) {
                    history.ordersWereRestored(backup.databases().contains(DELIVERY_DATABASE));
                } else {
                    history.deliveryWasRestored();
                }
            };
        });
    }

    private static Fault on(Part part, String name, Runnable inject, Runnable heal) {
        return new Fault(name, part, part.toString(), false, steps(inject, heal));
    }

    private static Fault onLeader(
            RabbitMqCluster cluster, String queue, String verb, Consumer<RabbitMq> inject, Consumer<RabbitMq> heal) {
        return new Fault(verb + " the leader of " + queue, Part.RABBITMQ, "cluster", false, () -> {
            RabbitMq leader = cluster.leaderOf(queue);
            inject.accept(leader);
            return () -> heal.accept(leader);
        });
    }

    private static Supplier<Runnable> steps(Runnable inject, Runnable heal) {
        return () -> {
            inject.run();
            return heal;
        };
    }

    private void flushRedis() {
        Probes.askRedis(installation.endpoint(Part.REDIS), "FLUSHALL");
        history.redisWasFlushed();
    }

    private void setCarrierFaults(Map<String, Double> rates) {
        stage.sandbox().put("/faults", rates).expect(200);
    }

    private void setWatermark(String... value) {
        installation.rabbitmqctl(Stream.concat(Stream.of("set_vm_memory_high_watermark"), Stream.of(value))
                .toArray(String[]::new));
    }
}
