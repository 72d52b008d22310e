package dev.waybill.testkit;

import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Probes;
import dev.waybill.servers.postgres.Databases;
import java.util.ArrayList;
import java.util.List;
import org.testcontainers.DockerClientFactory;

/** Servers in containers of a Docker engine on this machine, from the images that the compose file names. */
final class Containers implements ServerSource {

    private static final String REDIS = "redis:7.4";

    static boolean areAvailable() {
        return !"private".equals(System.getenv("WAYBILL_TEST_SERVERS"))
                && DockerClientFactory.instance().isDockerAvailable()
                && DockerClientFactory.instance().dockerHostIpAddress().equals("localhost");
    }

    @Override
    public Endpoint postgres() {
        var endpoint = Endpoint.generate();
        new Container("postgres:18", endpoint, 5432, server -> new Databases(server).areReachable())
                .with("POSTGRES_USER", Endpoint.USER)
                .with("POSTGRES_PASSWORD", endpoint.password())
                .running(List.of("postgres", "--max_connections=200"))
                .start();
        return endpoint;
    }

    @Override
    public TestRabbitMq rabbitMq() {
        var endpoint = Endpoint.generate();
        var broker = new Container("rabbitmq:4.2", endpoint, 5672, Probes::rabbitMqAnswers)
                .with("RABBITMQ_DEFAULT_USER", Endpoint.USER)
                .with("RABBITMQ_DEFAULT_PASS", endpoint.password());
        broker.start();
        return new TestRabbitMq(broker, endpoint, arguments -> broker.execute("rabbitmqctl", arguments));
    }

    @Override
    public TestRedis redis() {
        return startRedis(REDIS);
    }

    @Override
    public TestRedis valkey() {
        return startRedis("valkey/valkey:8.1");
    }

    @Override
    public TestRedis redisClusterNode() {
        return startRedis(REDIS, "--cluster-enabled", "yes", "--cluster-announce-ip", Endpoint.LOOPBACK);
    }

    /** On the same port inside and out, because a cluster node tells its clients where to find it. */
    private static TestRedis startRedis(String image, String... moreSettings) {
        var endpoint = Endpoint.generate();
        var settings = new ArrayList<>(List.of(
                "--port",
                String.valueOf(endpoint.port()),
                "--requirepass",
                endpoint.password(),
                "--appendonly",
                "yes",
                "--appendfsync",
                "always"));
        settings.addAll(List.of(moreSettings));
        var server = new Container(image, endpoint, endpoint.port(), Probes::redisAnswers).running(settings);
        server.start();
        return new TestRedis(server, endpoint);
    }
}
