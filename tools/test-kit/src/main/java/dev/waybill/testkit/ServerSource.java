package dev.waybill.testkit;

import dev.waybill.servers.Endpoint;

/** Each call starts a new server, which ends with the JVM. */
interface ServerSource {

    Endpoint postgres();

    TestRabbitMq rabbitMq();

    TestRedis redis();

    TestRedis valkey();

    TestRedis redisClusterNode();
}
