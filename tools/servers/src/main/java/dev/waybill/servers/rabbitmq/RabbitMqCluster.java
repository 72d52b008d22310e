package dev.waybill.servers.rabbitmq;

import static java.util.stream.Collectors.joining;

import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.Ports;
import dev.waybill.servers.Secrets;
import dev.waybill.servers.Server;
import dev.waybill.servers.ServerFailure;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Three private RabbitMQ nodes on loopback. A quorum queue on them outlives any one. */
public final class RabbitMqCluster implements Server {
    private static final List<String> NAMES =
            List.of("waybill-1@localhost", "waybill-2@localhost", "waybill-3@localhost");

    private final Home home;
    private final String password = Secrets.generate();
    private final List<RabbitMq> nodes;

    public RabbitMqCluster(Home home) {
        this.home = home;
        this.nodes = IntStream.range(0, NAMES.size())
                .mapToObj(i -> new RabbitMq(
                        home,
                        "rabbitmq-" + (i + 1),
                        new Endpoint(Endpoint.LOOPBACK, Ports.free(), password),
                        NAMES.get(i),
                        NAMES))
                .toList();
    }

    /** As {@code spring.rabbitmq.addresses} takes them. */
    public String addresses() {
        return nodes.stream().map(node -> Endpoint.LOOPBACK + ":" + node.port()).collect(joining(","));
    }

    public String password() {
        return password;
    }

    /** The node that leads a quorum queue, which must have a copy on every node. */
    public RabbitMq leaderOf(String queue) {
        String row = nodes.get(0)
                .control("list_queues", "--silent", "name", "leader", "members")
                .lines()
                .filter(line -> line.startsWith(queue + "\t"))
                .findAny()
                .orElseThrow(() -> new ServerFailure("The cluster has no queue " + queue));
        String[] columns = row.split("\t", 3);
        if (!NAMES.stream().allMatch(columns[2]::contains)) {
            throw new ServerFailure("The queue is not on every node: " + row);
        }
        return nodes.stream()
                .filter(node -> columns[1].contains(node.node()))
                .findAny()
                .orElseThrow(() -> new ServerFailure("The queue has no leader: " + row));
    }

    /** Side by side, because a node that restarts waits for a majority. */
    @Override
    public void start() {
        if (nodes.stream().noneMatch(RabbitMq::isRunning)) {
            Epmd.startAfresh(home, /* earlierPort= */ 0);
        }
        nodes.stream()
                .map(node -> CompletableFuture.runAsync(node::start, task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }

    @Override
    public void stop() {
        nodes.forEach(RabbitMq::stop);
        Epmd.end(home);
    }

    @Override
    public void kill() {
        nodes.forEach(RabbitMq::kill);
        Epmd.end(home);
    }

    @Override
    public void erase() {
        kill();
        nodes.forEach(RabbitMq::erase);
    }
}
