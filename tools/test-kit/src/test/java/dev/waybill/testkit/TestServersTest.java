package dev.waybill.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servers.Probes;
import org.junit.jupiter.api.Test;

class TestServersTest {

    @Test
    void redis_keeps_an_answered_write_when_it_is_killed_and_nothing_when_it_is_erased() {
        var redis = TestServers.redis();
        redis.ask("SET winner ada");

        redis.kill();
        redis.start();
        assertThat(redis.ask("GET winner")).contains("ada");

        redis.erase();
        redis.start();
        assertThat(redis.ask("DBSIZE")).contains(":0");
    }

    @Test
    void rabbitmq_comes_back_on_its_port_after_it_is_killed() {
        var broker = TestServers.rabbitMq();

        broker.kill();
        assertThat(Probes.rabbitMqAnswers(broker.endpoint())).isFalse();
        broker.start();

        assertThat(broker.control("authenticate_user", broker.username(), broker.password()))
                .contains("Success");
    }

    @Test
    void valkey_is_valkey_even_where_redis_is_installed() {
        assertThat(TestServers.valkey().ask("INFO server")).contains("valkey_version");
    }

    @Test
    void the_cluster_takes_keys_together_only_if_they_share_a_slot() {
        var cluster = TestServers.redisCluster();

        assertThat(cluster.ask("MSET a 1 b 2")).contains("CROSSSLOT");
        assertThat(cluster.ask("MSETNX {sale}a 1 {sale}b 2")).contains(":1");
    }
}
