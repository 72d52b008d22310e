package dev.waybill.drill.stage;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ScratchHome;
import dev.waybill.servers.rabbitmq.RabbitMqCluster;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.BreakableLink;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The installation that is broken. The services reach each server over a link that can be cut. */
public final class Stage implements AutoCloseable {
    /** For what does not share the installation's disk. */
    private final ScratchHome outside = new ScratchHome();

    private final Map<Part, BreakableLink> links = new EnumMap<>(Part.class);
    private final @Nullable RabbitMqCluster cluster;
    private final Installation installation;
    private final Optional<Disk> disk;

    public Stage(Broker broker) {
        var builder = Installation.builder()
                .transport(broker == Broker.RABBITMQ ? Transport.RABBITMQ : Transport.QUEUE_TABLE)
                .with(Part.SANDBOX, Part.REDIS)
                .instances(Part.ORDER_SERVICE, 2)
                .instances(Part.DELIVERY_SERVICE, 2)
                .set(Part.SANDBOX, "SANDBOX_PACE_MS", 1500)
                .set(
                        Part.SANDBOX,
                        "SANDBOX_DATA",
                        PrivateFiles.createFolder(outside.home().data("sandbox")))
                .set(Part.ORDER_SERVICE, "waybill.stores.poll-every", "3s")
                .set(Part.ORDER_SERVICE, "waybill.stores.sweep-every", "30s")
                .set(Part.DELIVERY_SERVICE, "waybill.easypost.poll-after", "5s")
                .set(Part.DELIVERY_SERVICE, "waybill.easypost.timeout", "5s")
                .set(Part.DELIVERY_SERVICE, "waybill.easypost.labels-per-second", 50);
        builder.reach(Part.POSTGRES, port -> link(Part.POSTGRES, port))
                .reach(Part.REDIS, port -> link(Part.REDIS, port));
        if (broker == Broker.RABBITMQ) {
            builder.reach(Part.RABBITMQ, port -> link(Part.RABBITMQ, port));
        }
        cluster = broker == Broker.CLUSTER ? startCluster(builder) : null;
        installation = builder.build();
        disk = Disk.under(installation.scratch());
        installation.heal();
    }

    private int link(Part server, int port) {
        return links.computeIfAbsent(server, absent -> BreakableLink.to(Endpoint.LOOPBACK, port))
                .port();
    }

    private RabbitMqCluster startCluster(Installation.Builder builder) {
        var nodes = outside.own(new RabbitMqCluster(outside.home()));
        nodes.start();
        for (Part service : List.of(Part.ORDER_SERVICE, Part.DELIVERY_SERVICE)) {
            builder.set(service, "waybill.transport", "rabbitmq")
                    .set(service, "spring.rabbitmq.addresses", nodes.addresses())
                    .set(service, "spring.rabbitmq.username", Endpoint.USER)
                    .set(service, "spring.rabbitmq.password", nodes.password());
        }
        return nodes;
    }

    public Installation installation() {
        return installation;
    }

    public Optional<Disk> disk() {
        return disk;
    }

    public Map<Part, BreakableLink> links() {
        return links;
    }

    public Optional<RabbitMqCluster> cluster() {
        return Optional.ofNullable(cluster);
    }

    /** One of the order service's instances. Successive numbers take turns. */
    public Api orders(int turn) {
        return api(Part.ORDER_SERVICE, turn);
    }

    public Api delivery(int turn) {
        return api(Part.DELIVERY_SERVICE, turn);
    }

    public Api sandbox() {
        return new Api(installation.url(Part.SANDBOX), "none").withoutKey();
    }

    private Api api(Part service, int turn) {
        List<Instance> instances = installation.instances(service);
        return new Api(instances.get(turn % instances.size()).url() + "/api/v1", installation.key("admin"));
    }

    @Override
    public void close() {
        installation.close();
        outside.close();
        links.values().forEach(BreakableLink::close);
    }
}
