package dev.waybill.testkit;

import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.Redis;
import dev.waybill.servers.ScratchHome;
import dev.waybill.servers.Server;
import dev.waybill.servers.postgres.Postgres;
import dev.waybill.servers.rabbitmq.RabbitMq;
import java.util.function.BiFunction;

/** Servers as processes on this machine, each in a temporary folder. */
final class PrivateServers implements ServerSource {

    @Override
    public Endpoint postgres() {
        var endpoint = Endpoint.generate();
        start(Postgres::new, endpoint);
        return endpoint;
    }

    @Override
    public TestRabbitMq rabbitMq() {
        var endpoint = Endpoint.generate();
        var broker = start(RabbitMq::new, endpoint);
        return new TestRabbitMq(broker, endpoint, broker::control);
    }

    @Override
    public TestRedis redis() {
        return startRedis(Redis::new);
    }

    @Override
    public TestRedis valkey() {
        return startRedis(Redis::valkey);
    }

    @Override
    public TestRedis redisClusterNode() {
        return startRedis(Redis::clusterNode);
    }

    private static TestRedis startRedis(BiFunction<Home, Endpoint, Redis> kind) {
        var endpoint = Endpoint.generate();
        return new TestRedis(start(kind, endpoint), endpoint);
    }

    private static <S extends Server> S start(BiFunction<Home, Endpoint, S> kind, Endpoint endpoint) {
        var scratch = new ScratchHome();
        var server = scratch.own(kind.apply(scratch.home(), endpoint));
        server.start();
        return server;
    }
}
