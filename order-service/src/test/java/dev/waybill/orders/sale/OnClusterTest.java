package dev.waybill.orders.sale;

import dev.waybill.testkit.TestRedis;
import dev.waybill.testkit.TestServers;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;

class OnClusterTest extends StreamContract {

    @Override
    TestRedis redis() {
        return TestServers.redisCluster();
    }

    @BeforeAll
    void startWithAClusterClient() {
        start(
                TestServers.newDatabase(),
                Map.of("spring.data.redis.cluster.nodes", redis().host() + ":" + redis().port()));
        awaitRedis();
    }
}
