package dev.waybill.testkit;

import dev.waybill.servers.Endpoint;
import dev.waybill.servers.ServerUnavailable;
import dev.waybill.servers.postgres.Databases;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Assumptions;

/**
 * Real servers for tests: containers where Docker runs, private processes elsewhere. Each is started when it is first
 * asked for, is shared by all tests of the JVM, and ends with it. A test that stops one starts it again.
 */
public final class TestServers {

    private static final ServerSource SOURCE = Containers.areAvailable() ? new Containers() : new PrivateServers();
    private static final Map<String, Object> STARTED = new HashMap<>();
    private static final AtomicInteger DATABASES = new AtomicInteger();

    private TestServers() {}

    /** An empty database on the shared server. */
    public static Database newDatabase() {
        var server = shared("postgres", Endpoint.class, SOURCE::postgres);
        var name = "test_" + DATABASES.incrementAndGet();
        new Databases(server).createIfAbsent(name);
        return new Database(server.host(), server.port(), name, server.password());
    }

    public static TestRabbitMq rabbitMq() {
        return shared("rabbitmq", TestRabbitMq.class, SOURCE::rabbitMq);
    }

    /** Redis where it is installed, or else Valkey. */
    public static TestRedis redis() {
        return shared("redis", TestRedis.class, SOURCE::redis);
    }

    public static TestRedis valkey() {
        return shared("valkey", TestRedis.class, SOURCE::valkey);
    }

    /** A cluster of one node, which refuses commands and scripts whose keys do not share a slot. */
    public static TestRedis redisCluster() {
        return shared(
                "cluster", TestRedis.class, () -> SOURCE.redisClusterNode().withEverySlot());
    }

    /** Skips the calling test if a server cannot be had, with how to get it. With {@code CI=true} the test fails. */
    public static <T> T orSkip(Supplier<T> start) {
        try {
            return start.get();
        } catch (ServerUnavailable e) {
            if (Boolean.parseBoolean(System.getenv("CI"))) {
                throw e;
            }
            return Assumptions.abort(String.valueOf(e.getMessage()));
        }
    }

    private static synchronized <T> T shared(String name, Class<T> type, Supplier<T> start) {
        return type.cast(STARTED.computeIfAbsent(name, absent -> orSkip(start)));
    }
}
