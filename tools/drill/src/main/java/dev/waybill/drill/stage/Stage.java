package dev.waybill.drill.stage;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.RabbitMqCluster;
import dev.waybill.servers.ScratchHome;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.BreakableLink;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The installation that is broken. The services reach each server over a link that can be cut. */
public final class Stage implements AutoCloseable {
    private final ScratchHome clusterHome = new ScratchHome();
    private final Map<Part, BreakableLink> links = new EnumMap<>(Part.class);
    private final @Nullable RabbitMqCluster cluster;
    private final Installation installation;

    public Stage(Broker broker) {
        var builder = Installation.builder()
                .transport(broker == Broker.RABBITMQ ? Transport.RABBITMQ : Transport.QUEUE_TABLE)
                .with(Part.SANDBOX, Part.REDIS)
                .instances(Part.ORDER_SERVICE, 2)
                .instances(Part.DELIVERY_SERVICE, 2)
                .set(Part.SANDBOX, "SANDBOX_PACE_MS", 1500)
                .set(Part.DELIVERY_SERVICE, "waybill.easypost.poll-after", "5s")
                .set(Part.DELIVERY_SERVICE, "waybill.easypost.timeout", "5s")
                .set(Part.DELIVERY_SERVICE, "waybill.easypost.labels-per-second", 50);
        builder.reach(Part.POSTGRES, port -> link(Part.POSTGRES, port))
                .reach(Part.REDIS, port -> link(Part.REDIS, port));
        if (broker == Broker.RABBITMQ) {
            builder.reach(Part.RABBITMQ, port -> link(Part.RABBITMQ, port));
        }
        cluster = broker == Broker.CLUSTER ? startCluster(builder) : null;
        installation = builder.start();
    }

    private int link(Part server, int port) {
        return links.computeIfAbsent(server, absent -> BreakableLink.to(Endpoint.LOOPBACK, port))
                .port();
    }

    private RabbitMqCluster startCluster(Installation.Builder builder) {
        var nodes = clusterHome.own(new RabbitMqCluster(clusterHome.home()));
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

    public Map<Part, BreakableLink> links() {
        return links;
    }

    public Optional<RabbitMqCluster> cluster() {
        return Optional.ofNullable(cluster);
    }

    /** One of the order service's instances. Successive numbers take turns. */
    public Api orders(int turn) {
        List<Instance> instances = installation.instances(Part.ORDER_SERVICE);
        return api(instances.get(turn % instances.size()));
    }

    public Api delivery() {
        return api(installation.part(Part.DELIVERY_SERVICE));
    }

    public Api sandbox() {
        return new Api(installation.url(Part.SANDBOX), "none").withoutKey();
    }

    private Api api(Instance service) {
        return new Api(service.url() + "/api/v1", installation.key("admin"));
    }

    /** Copies the logs to a folder that outlives the installation. */
    public Path keepLogs() {
        try {
            Path folder = Files.createTempDirectory("waybill-drill-");
            for (Instance instance : installation.instances()) {
                Files.copy(instance.log(), folder.resolve(instance.log().getFileName()));
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        installation.close();
        clusterHome.close();
        links.values().forEach(BreakableLink::close);
    }
}
