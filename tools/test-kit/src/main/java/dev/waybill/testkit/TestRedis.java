package dev.waybill.testkit;

import static org.awaitility.Awaitility.await;

import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Probes;
import dev.waybill.servers.Server;
import java.time.Duration;

/** Redis or Valkey, which flushes each write before it answers. */
public final class TestRedis extends TestServer {

    TestRedis(Server server, Endpoint endpoint) {
        super(server, endpoint);
    }

    @Override
    public String url() {
        return endpoint().redisUrl();
    }

    /** Sends one inline command, such as {@code FLUSHALL}. The raw reply lies between those to signing in and out. */
    public String ask(String command) {
        return Probes.askRedis(endpoint(), command);
    }

    TestRedis withEverySlot() {
        ask("CLUSTER ADDSLOTSRANGE 0 16383");
        await().atMost(Duration.ofSeconds(30)).until(() -> ask("CLUSTER INFO").contains("cluster_state:ok"));
        return this;
    }
}
